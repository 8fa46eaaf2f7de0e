import { render, screen, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { LifeBoard, PatternPicker, useLife } from "react-lifeboard";
import { catalogue, soup } from "react-lifeboard/core";
import { expect, test, vi } from "vitest";
import { EXHAUSTIVE } from "../support/tags.js";

const FEW = ["block", "beehive", "glider"];
const radio = (name) => screen.getByRole("radio", { name });
const titles = (root = screen) => root.queryAllByRole("radio").map((each) => each.textContent);
const chosen = () => screen.queryByRole("radio", { checked: true })?.textContent;

function Game({ pattern, ...props }) {
  const life = useLife({ pattern });
  return (
    <>
      <PatternPicker life={life} {...props} />
      <LifeBoard life={life} />
      <button onClick={life.undo}>Undo</button>
    </>
  );
}

test("the picker groups patterns by kind, and renders the same markup each time", () => {
  const markup = () =>
    render(<PatternPicker patterns={[...FEW, "loaf", "tub", "loafer"]} />).container.innerHTML;
  const first = markup();
  expect(titles(within(screen.getByRole("group", { name: "Still lifes" })))).toEqual([
    "Block",
    "Beehive",
    "Loaf",
    "Tub",
  ]);
  expect(markup()).toBe(first);
});

test("a few patterns of many kinds get no headings", () => {
  render(<PatternPicker patterns={["glider", "pulsar", "acorn", "block"]} />);
  expect(screen.queryByRole("group")).toBeNull();
  expect(titles()).toEqual(["Glider", "Pulsar", "Acorn", "Block"]);
});

test("a search with no results is announced in an existing live region", async () => {
  render(<PatternPicker />);
  const region = screen.getByRole("status");
  await userEvent.type(screen.getByRole("searchbox"), "zzz");
  expect(region).toHaveTextContent("No pattern matches.");
});

test("the picker is one tab stop, and the arrow keys and End change the selection", async () => {
  render(<PatternPicker patterns={FEW} defaultValue="beehive" />);
  await userEvent.tab();
  expect(radio("Beehive")).toHaveFocus();
  for (const [key, title] of [
    ["ArrowDown", "Glider"],
    ["ArrowRight", "Block"],
    ["End", "Glider"],
    ["ArrowLeft", "Beehive"],
  ]) {
    await userEvent.keyboard(`{${key}}`);
    expect(chosen()).toBe(title);
    expect(radio(title)).toHaveFocus();
  }
  await userEvent.tab();
  expect(document.body).toHaveFocus();
});

test("a controlled picker calls onChange and does not change its own selection", async () => {
  const onChange = vi.fn();
  const { rerender } = render(<PatternPicker patterns={FEW} value="block" onChange={onChange} />);
  await userEvent.click(radio("Glider"));
  expect(onChange.mock.calls[0][0]).toBe("glider");
  expect(chosen()).toBe("Block");
  rerender(<PatternPicker patterns={FEW} value={null} />);
  expect(chosen()).toBeUndefined();
});

test("with a life, the picker loads the chosen pattern and marks the loaded one", async () => {
  const patterns = [...FEW, { name: "Mine", pattern: soup({ width: 9, height: 7 }) }];
  render(<Game pattern="GLIDER" patterns={patterns} loadOptions={{ height: 11 }} />);
  expect(chosen()).toBe("Glider");
  await userEvent.click(radio("Mine"));
  expect(chosen()).toBe("Mine");
  expect(screen.getByRole("img")).toHaveAccessibleName(/9 by 11/);
  await userEvent.click(screen.getByRole("button", { name: "Undo" }));
  expect(chosen()).toBe("Glider");
});

test("the picker searches and filters the whole catalog", EXHAUSTIVE, async () => {
  render(<PatternPicker />);
  expect(titles()).toHaveLength(catalogue.length);
  await userEvent.type(screen.getByRole("searchbox"), "GUN gosp");
  expect(titles()).toEqual(["Gosper glider gun"]);
  await userEvent.selectOptions(screen.getByRole("combobox"), "Oscillators");
  expect(screen.getByRole("status")).toHaveTextContent("No pattern matches.");
  await userEvent.clear(screen.getByRole("searchbox"));
  expect(titles()).toHaveLength(catalogue.filter(({ kind }) => kind === "oscillator").length);
});

test("an invalid entry shows an error, and the other entries still appear", () => {
  render(<PatternPicker patterns={["block", "glidr"]} />);
  expect(screen.getByRole("alert")).toHaveTextContent("glider");
  expect(radio("Block")).toBeVisible();
});

test.each([null, [undefined], [{ pattern: "3o!" }]].map((list) => [list]))(
  "the invalid list %j shows an error",
  (patterns) => {
    render(<PatternPicker patterns={patterns} value="block" />);
    expect(screen.getByRole("alert")).toHaveTextContent("patterns must be a list");
  },
);
