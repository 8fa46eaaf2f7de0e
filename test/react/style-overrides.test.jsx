import { render, screen } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import * as library from "react-lifeboard";
import { expect, test } from "vitest";

const NAMES = [
  "LifeBoard",
  "LifeControls",
  "LifeEditor",
  "LifeTimeline",
  "PatternPicker",
  "GenerationCounter",
  "PopulationChart",
];

function Part({ name, ...props }) {
  const Component = library[name];
  return <Component life={library.useLife({ pattern: "glider" })} {...props} />;
}

test.each(NAMES)(
  "an unstyled %s has no styles in the server's HTML, and keeps the app's class and style",
  (name) => {
    expect(renderToString(<Part name={name} unstyled />)).not.toContain("style=");
    const { container } = render(
      <Part
        name={name}
        unstyled
        className="mine"
        classNames={{ root: "root" }}
        style={{ top: 1 }}
      />,
    );
    expect([
      container.firstChild.getAttribute("class"),
      container.firstChild.style.cssText,
    ]).toEqual(["root mine", "top: 1px;"]);
  },
);

test("an unstyled background has no styles in the server's HTML", () => {
  expect(renderToString(<library.LifeBackground unstyled />)).not.toContain("style=");
});

test("a part with a class loses its styles and gets data-action, and other parts keep their styles", () => {
  render(<Part name="LifeControls" classNames={{ button: "key" }} />);
  const play = screen.getByRole("button", { name: "Play" });
  expect([play.className, play.getAttribute("style"), play.dataset.action]).toEqual([
    "key",
    null,
    "play",
  ]);
  expect(screen.getByRole("slider")).toHaveAttribute("style");
});

test("classNames applies to a board's pause button and error message", () => {
  const classNames = { button: "key", error: "oops" };
  const { rerender } = render(<library.LifeBoard classNames={classNames} />);
  expect(screen.getByRole("button")).toHaveClass("key");
  rerender(<library.LifeBoard classNames={classNames} pattern="pulsr" />);
  expect(screen.getByRole("alert")).not.toHaveAttribute("style");
});
