import { render, screen } from "@testing-library/react";
import { LifeBoard, LifeControls, LifeEditor, PanZoom, useLife } from "react-lifeboard";
import { expect, test } from "vitest";

test("the icons prop replaces every button's icon, and keeps the buttons' names", () => {
  const icons = new Proxy({}, { get: (_, name) => <i data-icon={name} /> });
  function Page() {
    const life = useLife({ pattern: "glider" });
    return (
      <>
        <LifeControls life={life} icons={icons} />
        <LifeEditor life={life} icons={icons} />
        <LifeBoard pattern="glider" icons={icons}>
          <PanZoom icons={icons} />
        </LifeBoard>
      </>
    );
  }
  const { container } = render(<Page />);
  expect(container.querySelectorAll("button svg, [icons]")).toHaveLength(0);
  for (const [name, icon] of [
    ["Play", "play"],
    ["Zoom in", "zoomIn"],
  ]) {
    expect(
      screen
        .getAllByRole("button", { name })
        .map((button) => button.querySelector("i").dataset.icon),
    ).toEqual([icon, icon]);
  }
});
