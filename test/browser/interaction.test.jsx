// A board's children and view, with layout and real input.
import { Brush, Highlight, LifeBoard, PanZoom, useBoard } from "react-lifeboard";
import { compose } from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import { mouse, touch } from "./input.js";
import { mount } from "./mount.jsx";

const HINT = "Tap the board first, then drag";
const BOARD = { width: 30, height: 20, autoPlay: false, style: { width: 600 } };

function middleOf(selector) {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
function at(x, y) {
  const box = document.querySelector("[role=img]").getBoundingClientRect();
  return [box.x + (x + 0.5) * 20, box.y + (y + 0.5) * 20];
}
const population = () => +document.querySelector("[data-population]").dataset.population;

function Dot({ cell }) {
  const { toPoint, upright } = useBoard();
  const [cx, cy] = toPoint(cell);
  return <circle id="dot" transform={upright} cx={cx} cy={cy} r={0.2} />;
}

/** Returns the position at which the browser drew the board's only live cell. */
async function drawnCell() {
  const canvas = document.querySelector("canvas");
  if (!canvas) return middleOf("[role=img] g:last-child > path");
  const lit = () => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return Array.from({ length: data.length / 4 }, (_, index) => index)
      .filter((index) => data[index * 4 + 3] > 200)
      .map((index) => [index % width, Math.floor(index / width)]);
  };
  await expect.poll(() => lit().length).toBeGreaterThan(0);
  const [pixels, box] = [lit(), canvas.getBoundingClientRect()];
  const mean = (axis) =>
    (pixels.reduce((sum, pixel) => sum + pixel[axis] + 0.5, 0) / pixels.length) *
    (box.width / canvas.width);
  return [box.x + mean(0), box.y + mean(1)];
}

const SETTINGS = [
  {},
  { edges: "infinite", camera: "fit" },
  { view: { x: 10, y: 8, width: 9, height: 5 } },
  { view: "tight", edges: "infinite" },
  { cover: true, style: { width: 300, height: 500, padding: 12 } },
  { style: { width: 600, height: 200 } },
  { rule: "B2/S34H" },
  { rule: "B2/S34H", edges: "dead", view: { x: 10, y: 8, width: 9, height: 5 } },
  { rule: "B2/S34H", edges: "infinite" },
];

describe.each(["svg", "canvas"])("on %s", (renderer) => {
  test.each(SETTINGS)(
    "a drawn cell, a child and a click agree on the position with %o",
    async (props) => {
      const onCellClick = vi.fn();
      await mount(
        <LifeBoard
          {...BOARD}
          pattern={compose([{ pattern: "o!", x: 13, y: 11 }])}
          cellGap={0}
          {...{ renderer, onCellClick }}
          {...props}
        >
          <Dot cell={[13, 11]} />
          <circle id="plain" cx={13.5} cy={11.5} r={0.1} />
          <Highlight id="mark" cells={[[13, 11]]} />
        </LifeBoard>,
      );
      const [x, y] = await drawnCell();
      for (const [across, down] of ["#dot", "#plain", "#mark"].map(middleOf))
        expect(Math.hypot(across - x, down - y)).toBeLessThan(1.5);
      await mouse.click([x, y]);
      expect(onCellClick.mock.calls).toEqual([[[13, 11]]]);
    },
  );
});

test("a label has one size at any zoom, and stays on the board", async () => {
  const board = (view) => (
    <LifeBoard {...BOARD} edges="infinite" view={view}>
      <Highlight cells={[[0, 0]]} label="In the corner" />
    </LifeBoard>
  );
  const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
  const render = await mount(board({ x: 0, y: 0, width: 3, height: 2 }));
  const near = boxOf("[role=note]");
  await render(board({ x: 0, y: 0, width: 3000, height: 2000 }));
  await expect
    .poll(() => document.querySelector("[data-overlay] svg").getAttribute("viewBox"))
    .toBe("0 0 3000 2000");
  const far = boxOf("[role=note]");
  expect(Math.abs(far.width - near.width)).toBeLessThan(2);
  expect(Math.min(far.x - boxOf("[role=img]").x, far.y - boxOf("[role=img]").y)).toBeGreaterThan(0);
});

describe("PanZoom", () => {
  async function mountBoard(props, child) {
    const onViewChange = vi.fn();
    await mount(
      <LifeBoard {...BOARD} {...props} onViewChange={onViewChange}>
        <PanZoom />
        {child}
      </LifeBoard>,
    );
    return () => onViewChange.mock.lastCall?.[0];
  }

  test("pans on a drag, and does not report the drag as a click", async () => {
    const [onCellClick, onClick] = [vi.fn(), vi.fn()];
    const view = await mountBoard({ onCellClick, onClick, edges: "infinite" });
    await mouse.drag([at(10, 10), at(12, 10), at(15, 8)]);
    expect(view()).toMatchObject({ x: expect.closeTo(-5, 0), y: expect.closeTo(2, 0), width: 30 });
    expect([onCellClick, onClick].map(({ mock }) => mock.calls)).toEqual([[], []]);
  });

  test("keeps the view on a bounded board", async () => {
    const view = await mountBoard({ view: { x: 6, y: 4, width: 15, height: 10 } });
    await mouse.drag([at(2, 2), at(10, 10), at(29, 19)]);
    expect(view()).toEqual({ x: 0, y: 0, width: 15, height: 10 });
  });

  test("lets children and the pause button receive clicks", async () => {
    const onClick = vi.fn();
    await mountBoard({ autoPlay: true }, <rect width={30} height={20} onClick={onClick} />);
    await mouse.drag([at(3, 3), at(5, 3), at(3, 3)]);
    await mouse.click(at(3, 3));
    expect(onClick).toHaveBeenCalledOnce();
    await page.getByRole("button", { name: "Pause" }).click();
    await expect.element(page.getByRole("button", { name: "Play" })).toBeVisible();
  });

  test("zooms on a double click, and on each of two quick clicks on a button", async () => {
    const view = await mountBoard();
    await userEvent.dblClick(page.getByRole("application"));
    await expect.poll(() => view().width).toBe(15);
    await userEvent.dblClick(page.getByRole("button", { name: "Zoom out" }));
    await expect.poll(() => view().width).toBe(60);
  });

  test("lets the wheel scroll the page until the board is focused", async () => {
    const view = await mountBoard();
    await mouse.wheel(at(10, 10), 50);
    await expect.poll(() => scrollY).toBeGreaterThan(0);
    expect(view()).toBeUndefined();
    await mouse.click(at(10, 10));
    await mouse.wheel(at(10, 10), -300);
    await expect.poll(() => view()?.width).toBeLessThan(30);
  });

  test("lets one finger scroll the page and shows a hint, until a pinch focuses the board", async () => {
    const view = await mountBoard();
    await touch([at(10, 14)], [at(10, 13.7)], [at(10, 12)], [at(10, 11)]);
    await expect.poll(() => scrollY).toBeGreaterThan(0);
    expect(view()).toBeUndefined();
    expect(document.body).toHaveTextContent(HINT);
    await touch([at(13, 14)], [at(13, 14), at(17, 14)], [at(11, 14), at(19, 14)]);
    await expect.poll(() => view()?.width).toBeCloseTo(15, 0);
    const { y } = view();
    expect(document.body).not.toHaveTextContent(HINT);
    await touch([at(10, 16)], [at(10, 14)], [at(10, 12)]);
    expect(view().y).toBeCloseTo(y + 2, 0);
  });
});

describe("Brush", () => {
  test("draws a line without gaps, and erases from a live cell", async () => {
    await mount(
      <LifeBoard {...BOARD}>
        <Brush />
      </LifeBoard>,
    );
    await mouse.drag([at(2, 5), at(21, 5)]);
    expect(population()).toBe(20);
    await mouse.drag([at(2, 5), at(6, 5)]);
    expect(population()).toBe(15);
  });

  test("holds a tight view still until the stroke ends", async () => {
    const onViewChange = vi.fn();
    await mount(
      <LifeBoard {...BOARD} view="tight" rule="B/S012345678" onViewChange={onViewChange}>
        <Brush />
      </LifeBoard>,
    );
    await mouse.drag([at(2, 5), at(4, 5), at(6, 5)]);
    expect(population()).toBe(5);
    expect(onViewChange).not.toHaveBeenCalled();
  });

  test("sprinkles at the board's edge, and lets a finger scroll while the board is not focused", async () => {
    await mount(
      <LifeBoard {...BOARD}>
        <Brush mode="sprinkle" />
      </LifeBoard>,
    );
    await touch([at(0, 19)]);
    await expect.poll(population).toBeGreaterThan(0);
    await expect.element(page.getByRole("application")).toHaveFocus();
    const before = population();
    document.activeElement.blur();
    await mouse.hover(at(0, 0));
    await touch([at(10, 14)], [at(10, 13.4)], [at(10, 12)], [at(10, 11)]);
    await expect.poll(() => scrollY).toBeGreaterThan(0);
    expect(population()).toBe(before);
    expect(document.body).toHaveTextContent(HINT);
    await expect.element(page.getByText(HINT)).not.toBeInTheDocument();
  });
});
