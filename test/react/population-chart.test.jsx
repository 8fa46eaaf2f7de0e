import { act, render, screen } from "@testing-library/react";
import { createRef, StrictMode, useImperativeHandle } from "react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { PopulationChart, useLife } from "react-lifeboard";

function Chart({ lifeRef, chartRef, ...props }) {
  const life = useLife({ pattern: "r-pentomino" });
  useImperativeHandle(lifeRef, () => life);
  return <PopulationChart life={life} ref={chartRef} {...props} />;
}

function mount(props) {
  const lifeRef = createRef();
  render(<Chart lifeRef={lifeRef} {...props} />, { wrapper: StrictMode });
  return (method, ...args) => act(() => lifeRef.current[method](...args));
}

const summary = () => screen.getByRole("img").getAttribute("aria-label");

test("the chart updates after stepping, going back, editing and loading", () => {
  const run = mount();
  // The R-pentomino has 5, 6, 7, 9 and 8 cells.
  for (let step = 0; step < 4; step++) run("step");
  expect(summary()).toBe("Population chart, generations 0 to 4: now 8, lowest 5, highest 9");
  expect(document.querySelector("path[stroke]")).toHaveAttribute(
    "d",
    "M0 50 5 40 10 30 15 10 20 20",
  );
  run("back", 2);
  expect(summary()).toMatch(/0 to 2: now 7, lowest 5, highest 7/);
  run("set", [[0, 0]], 1);
  expect(summary()).toMatch(/0 to 2: now 8, lowest 5, highest 8/);
  run("load", { pattern: "block", startAt: 50 });
  expect(summary()).toBe("Population chart: 4 at generation 50");
  run("clear");
  expect(document.body.innerHTML).not.toContain("NaN");
});

test("the chart includes a peak that occurs between two renders", () => {
  const run = mount();
  for (let frame = 0; frame < 30; frame++) run("step", 37);
  expect(summary()).toBe(
    "Population chart, generations 0 to 1,110: now 116, lowest 5, highest 319",
  );
});

test("the chart is labeled as sampled only while generations are missing", () => {
  const run = mount();
  run("step", 5000);
  expect(summary()).toMatch(/0 to 5,000, sampled:/);
  expect(screen.getByText("sampled")).toBeVisible();
  run("rewind");
  run("step", 3);
  expect(summary()).not.toMatch(/sampled/);
});

test("the chart draws a dotted line across a jump", () => {
  const run = mount();
  run("step");
  expect(document.querySelector("[stroke-dasharray]")).toBeNull();
  run("step", 1102);
  expect(document.querySelector("[stroke-dasharray]")).toHaveAttribute(
    "d",
    "M0.067 96 73.533 22.667",
  );
});

test("the chart accepts labels, a locale, a ref and attributes", () => {
  const chartRef = createRef();
  const labels = {
    population: "Zellen",
    generation: "Zeit",
    sampled: "Stichprobe",
    chart: ({ to, now }) => `${to}: ${now}`,
  };
  mount({ labels, locale: "de", chartRef, className: "mine" })("step", 1103);
  expect(summary()).toBe("1.103: 116");
  expect(chartRef.current).toHaveClass("mine");
  expect(chartRef.current.textContent).toMatch(/^ZellenStichprobe[\d.]+Zeit$/);
});

test("the server's HTML includes the chart's axes", () => {
  expect(renderToString(<Chart />)).toContain(">Generation</text>");
});

test("undo and redo restore the chart of the run that they return to", () => {
  const run = mount();
  run("step", 3);
  run("set", [[0, 0]], 1);
  run("step", 2);
  run("configure", { rule: "B/S" });
  run("step", 2);
  const before = summary();
  run("undo");
  run("undo");
  // The R-pentomino has 5, 6, 7 and 9 cells.
  expect(summary()).toBe("Population chart, generations 0 to 3: now 9, lowest 5, highest 9");
  run("redo");
  run("redo");
  expect(summary()).toBe(before);
});

test("undoing a load removes its generations from the chart", () => {
  const run = mount();
  run("step", 4);
  run("load", { pattern: "pulsar" });
  run("step", 2);
  run("undo");
  expect(summary()).toBe("Population chart, generations 0 to 4: now 8, lowest 5, highest 9");
});
