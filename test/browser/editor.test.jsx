import axe from "axe-core";
import { createRef, StrictMode, useImperativeHandle } from "react";
import { createRoot } from "react-dom/client";
import { afterEach, describe, expect, test } from "vitest";
import { page, userEvent } from "vitest/browser";
import { LifeControls, LifeEditor, useLife } from "react-lifeboard";
import { compose, createWorld, jump } from "react-lifeboard/core";
import { shapeOf } from "../support/reference.js";
import { drop, mouse, nextFrame, touch } from "./input.js";

/** Under this rule no cell is born or dies, so a drawing stays unchanged while the game plays. */
const FROZEN = "B/S012345678";
const lifeRef = createRef();
let root;

function Editor({ options, controls, ...props }) {
  const life = useLife({ width: 30, height: 20, ...options });
  useImperativeHandle(lifeRef, () => life);
  return (
    <>
      <LifeEditor life={life} style={{ width: 600 }} {...props} />
      {controls && <LifeControls life={life} controls={controls} />}
    </>
  );
}

async function mount(options, props) {
  root = createRoot(document.body.appendChild(document.createElement("main")));
  root.render(
    <StrictMode>
      <Editor options={options} {...props} />
      <div style={{ height: 2000 }} />
    </StrictMode>,
  );
  await expect.element(page.getByRole("application")).toBeVisible();
  await nextFrame();
}

afterEach(() => {
  root.unmount();
  document.querySelector("main").remove();
  scrollTo(0, 0);
});

const surface = () => document.querySelector("[role=application]");
const life = () => lifeRef.current;
const cells = () => [...life().world.cells()];
const button = (name) => page.getByRole("button", { name, exact: true });
const viewBoxes = () =>
  [...surface().querySelectorAll("[role=img] > svg")].map((pane) => pane.getAttribute("viewBox"));

/** Returns the center of a cell on the page, if the whole 30 by 20 board is in view. */
function at(x, y) {
  const box = surface().getBoundingClientRect();
  return [box.x + (x + 0.5) * 20, box.y + (y + 0.5) * 20];
}

/** Returns the center of each row of live cells, as the browser drew it. */
const drawnRows = () =>
  [...surface().querySelectorAll("[role=img] g:last-child > path")].flatMap((path) =>
    path
      .getAttribute("d")
      .split("\n")
      .filter(Boolean)
      .map((line) => {
        const row = path.parentNode.appendChild(path.cloneNode());
        row.setAttribute("d", line);
        const { x, y, width, height } = row.getBoundingClientRect();
        row.remove();
        return [x + width / 2, y + height / 2];
      }),
  );

describe("the mouse", () => {
  test.each(["svg", "canvas"])("toggles a cell on %s", async (renderer) => {
    await mount({}, { renderer });
    await mouse.click(at(29, 3));
    expect(cells()).toEqual([[29, 3]]);
    await mouse.click(at(29, 3));
    expect(cells()).toEqual([]);
  });

  test("draws a fast, self-crossing stroke during playback with no gaps, as one undo step", async () => {
    await mount({ rule: FROZEN, autoPlay: true, speed: 60 });
    await mouse.drag([at(2, 5), at(20, 5), at(15, 0), at(15, 10)]);
    expect(life().generation).toBeGreaterThan(0);
    for (let x = 2; x <= 20; x++) expect(life().world.get(x, 5)).toBe(1);
    expect(life().population).toBe(19 + 5 + 9);
    await userEvent.keyboard("{Control>}z{/Control}");
    expect(cells()).toEqual([]);
  });

  test("erases when a stroke starts on a live cell, and can leave the board during the stroke", async () => {
    await mount({ pattern: "30o$30o!" });
    await mouse.drag([at(10, 9), at(36, 9)]);
    expect(life().population).toBe(40);
    expect(life().error).toBeNull();
  });

  test.each(["torus", "dead", "infinite"])(
    "erases the hexagon under the pointer, on %s edges",
    async (edges) => {
      await mount({ rule: "B2/S34H", edges }, { camera: "fixed" });
      const corners =
        edges === "infinite"
          ? [
              [8, 3],
              [22, 16],
            ]
          : [
              [29, 0],
              [1, 1],
              [28, 18],
              [0, 19],
            ];
      life().set(corners, 1);
      await expect.poll(drawnRows).toHaveLength(corners.length);
      for (const place of drawnRows()) await mouse.click(place);
      expect(cells()).toEqual([]);
    },
  );

  test("edits in either pane of a split camera", async () => {
    await mount({ pattern: "o200$500bo!", edges: "infinite" }, { camera: "split" });
    expect(viewBoxes()).toHaveLength(2);
    for (const place of drawnRows()) await mouse.click(place);
    expect(cells()).toEqual([]);
  });

  test("holds the camera still during a stroke, and releases it afterward", async () => {
    await mount({ pattern: "glider", edges: "infinite", autoPlay: true, speed: 60 });
    await mouse.down(at(1, 18));
    const [held, since] = [viewBoxes(), life().generation];
    await expect.poll(() => life().generation, { timeout: 10_000 }).toBeGreaterThan(since + 20);
    expect(viewBoxes()).toEqual(held);
    await mouse.up(at(1, 18));
    await expect.poll(viewBoxes).not.toEqual(held);
  });

  test("does not move the camera by clicking on a paused plane", async () => {
    await mount({ edges: "infinite" });
    for (const x of [1, 2, 28]) await mouse.click(at(x, 1));
    expect(cells()).toEqual([
      [1, 1],
      [2, 1],
      [28, 1],
    ]);
  });

  test("scrolls the page with the wheel until the editor is focused, and then zooms around the pointer", async () => {
    await mount();
    await mouse.wheel(at(7, 6), 40);
    await expect.poll(() => scrollY).toBe(40);
    expect(viewBoxes()).toEqual([]);
    surface().focus({ preventScroll: true });
    await mouse.wheel(at(7, 6), -300);
    await expect.poll(viewBoxes).toHaveLength(1);
    expect(scrollY).toBe(40);
    await mouse.click(at(7, 6));
    expect(cells()).toEqual([[7, 6]]);
  });

  test("pans with the pan tool or the middle button, and resets the view with a toolbar button", async () => {
    await mount({ edges: "infinite" });
    await mouse.drag([at(5, 5), at(8, 5)], "middle");
    await button("Pan").click();
    await mouse.drag([at(5, 5), at(5, 9)]);
    await button("Draw").click();
    await mouse.click(at(0, 0));
    expect(cells()).toEqual([[-3, -4]]);
    await button("Automatic camera").click();
    await expect.poll(() => drawnRows()[0][0]).toBeGreaterThan(at(5, 0)[0]);
  });

  test("previews a stamp where it will be placed, and wraps it around a torus", async () => {
    await mount();
    document.querySelector("select").focus();
    await page.getByRole("combobox").selectOptions("blinker");
    await mouse.hover(at(4, 0));
    await userEvent.keyboard("r");
    const preview = [...surface().querySelectorAll("[data-preview] path")];
    expect(preview.map((row) => row.getAttribute("d"))).toEqual(["M4 0h1\nM4 1h1\nM4 19h1"]);
    await mouse.click(at(4, 0));
    expect(cells()).toEqual([
      [4, 0],
      [4, 1],
      [4, 19],
    ]);
  });

  test("gets an error when it places a stamp across a wall", async () => {
    await mount({ edges: "dead" }, { stamp: "glider" });
    await mouse.click(at(0, 0));
    expect(surface().querySelector("[data-preview=refused]")).not.toBeNull();
    await expect.element(page.getByRole("alert")).toHaveTextContent("cross the edge");
    expect(life().canUndo).toBe(false);
  });

  test("can edit a world of billions of cells when zoomed in, and gets an error when zoomed out", async () => {
    const world = await jump(
      createWorld({ pattern: "gosper-glider-gun", edges: "infinite" }),
      3e10,
    );
    await mount({ pattern: world }, { camera: "fit" });
    await mouse.drag([at(1, 18), at(28, 1)]);
    await expect.element(page.getByRole("alert")).toHaveTextContent("Zoom in first");
    await userEvent.keyboard("+".repeat(50));
    await mouse.click(at(1, 18));
    expect(Math.abs(life().population - world.population)).toBe(1);
  });
});

describe("R turns the stamp", () => {
  test("between press and release", async () => {
    await mount({}, { stamp: "OOO" });
    await mouse.down(at(5, 5));
    await userEvent.keyboard("r");
    await mouse.up(at(5, 5));
    expect(cells()).toEqual([
      [5, 4],
      [5, 5],
      [5, 6],
    ]);
  });

  test("while the pointer only hovers", async () => {
    await mount({}, { stamp: "OOO" });
    await mouse.hover(at(5, 5));
    await userEvent.keyboard("r");
    await mouse.click(at(5, 5));
    expect(cells()).toEqual([
      [5, 4],
      [5, 5],
      [5, 6],
    ]);
  });
});

describe("a selection", () => {
  const SELECTING = { tools: ["select", "turn", "delete"] };
  const pair = compose([
    { pattern: "block", x: 2, y: 2 },
    { pattern: "OOO", x: 10, y: 10 },
  ]);
  const BLOCK = [
    [2, 2],
    [3, 2],
    [2, 3],
    [3, 3],
  ];

  test("can be dragged, rotated and committed as one undo step", async () => {
    await mount({ pattern: pair }, SELECTING);
    await mouse.drag([at(9, 9), at(11, 10), at(13, 11)]);
    await mouse.drag([at(10, 10), at(15, 10), at(20, 12)]);
    await button("Turn the selection").click();
    expect(life().canUndo).toBe(false);
    await mouse.click(at(1, 18));
    expect(cells()).toEqual([...BLOCK, [21, 11], [21, 12], [21, 13]]);
    life().undo();
    await expect.poll(cells).toEqual([...BLOCK, [10, 10], [11, 10], [12, 10]]);
    expect(life().canUndo).toBe(false);
  });

  test("stays rotated if it is rotated during a drag", async () => {
    await mount({ pattern: pair }, SELECTING);
    await mouse.drag([at(9, 9), at(11, 10), at(13, 11)]);
    await mouse.down(at(10, 10));
    await mouse.move(at(15, 10));
    await userEvent.keyboard("r");
    await mouse.move(at(20, 12));
    await mouse.up(at(20, 12));
    await mouse.click(at(1, 18));
    expect(cells()).toEqual([...BLOCK, [21, 11], [21, 12], [21, 13]]);
  });

  test("can be made by tapping an object, and dragged across a wrapped edge with a finger", async () => {
    await mount({ pattern: pair }, SELECTING);
    await touch([at(2, 2)]);
    await expect.element(page.getByRole("status")).toHaveTextContent("Selected: Block");
    await touch([at(3, 3)], [at(2, 2)], [at(0, 0)]);
    await touch([at(20, 5)]);
    expect(cells()).toEqual([
      [0, 0],
      [29, 0],
      [10, 10],
      [11, 10],
      [12, 10],
      [0, 19],
      [29, 19],
    ]);
    await touch([at(29, 19)]);
    await button("Delete the selection").click();
    expect(life().population).toBe(3);
  });

  test("is canceled by Escape during a drag, and still gets keys after a click on a toolbar button", async () => {
    await mount({ pattern: pair }, SELECTING);
    await mouse.down(at(1, 1));
    await mouse.move(at(5, 5));
    await userEvent.keyboard("{Escape}");
    await mouse.up(at(5, 5));
    expect(document.querySelector("[data-selection]")).toBeNull();
    await mouse.click(at(2, 2));
    await button("Turn the selection").click();
    await userEvent.keyboard("{ArrowRight}{Enter}");
    expect(cells()[0]).toEqual([3, 2]);
  });

  test("is committed by a click outside the editor", async () => {
    await mount({ pattern: pair }, SELECTING);
    await mouse.click(at(2, 2));
    await userEvent.keyboard("{ArrowRight}");
    await mouse.click([700, 100]);
    expect(cells()[0]).toEqual([3, 2]);
  });
});

describe("touch", () => {
  test("a shaky tap toggles one cell, and a drag draws without scrolling", async () => {
    await mount();
    const [x, y] = at(3, 3);
    await touch([[x + 7, y]], [[x + 12, y]]);
    expect(cells()).toEqual([[3, 3]]);
    await touch([at(9, 15)], [at(9, 10)], [at(9, 6)]);
    expect(life().population).toBe(11);
    expect(scrollY).toBe(0);
  });

  test("one finger scrolls past an editor that is not in use", async () => {
    await mount();
    await touch([at(9, 15)], [at(9, 14.5)], [at(9, 12)], [at(9, 10)]);
    await expect.poll(() => scrollY).toBeGreaterThan(0);
    expect(life().population).toBe(0);
  });

  test("a finger draws after a tap on Clear or Undo, and scrolls after a tap on the page", async () => {
    await mount({ pattern: "block" }, { controls: ["clear", "undo"] });
    const tap = (name) => {
      const { x, y } = button(name).element().getBoundingClientRect();
      return touch([[x + 9, y + 9]]);
    };
    for (const name of ["Clear", "Undo"]) {
      await tap(name);
      await expect.poll(() => life().population).toBe(0);
      await touch([at(9, 15)], [at(9, 12)], [at(9, 10)]);
      expect([life().population, scrollY]).toEqual([6, 0]);
    }
    await touch([[700, 300]]);
    await expect.poll(() => surface().style.touchAction).toBe("pan-x pan-y");
  });

  test("a turned stamp can be seen before it is placed", async () => {
    await mount({}, { stamp: "OOO" });
    const { x, y } = button("Turn the stamp").element().getBoundingClientRect();
    await touch([[x + 9, y + 9]]);
    await expect
      .poll(
        () => document.querySelector("[data-preview] path")?.getAttribute("d").split("\n").length,
      )
      .toBe(3);
  });

  test("a pinch zooms around the fingers, and draws no cells", async () => {
    await mount();
    await touch([at(8, 5)], [at(8, 5), at(12, 5)], [at(6, 5), at(14, 5)]);
    expect(life().canUndo).toBe(false);
    await touch([at(14, 5)]);
    expect(cells()).toEqual([[12, 5]]);
  });

  test("a stamp is placed where the finger is lifted", async () => {
    await mount({}, { stamp: "OOO" });
    surface().focus();
    await nextFrame();
    await touch([at(3, 3)], [at(12, 8)]);
    expect(cells()).toEqual([
      [11, 8],
      [12, 8],
      [13, 8],
    ]);
  });
});

describe("keys, the clipboard and files", () => {
  test("the cursor shows on focus, and the view follows it", async () => {
    await mount({ edges: "infinite" }, { tools: [] });
    surface().focus();
    await userEvent.keyboard("{ArrowDown}".repeat(14) + " ");
    expect(cells()).toEqual([[15, 24]]);
    const cursor = surface().querySelector("[data-cursor]").getBoundingClientRect();
    expect(cursor.bottom).toBeLessThan(surface().getBoundingClientRect().bottom);
    expect(cursor.y + cursor.height / 2).toBeCloseTo(drawnRows()[0][1], 0);
    expect(scrollY).toBe(0);
  });

  test("what is copied can be pasted as a stamp", async () => {
    await mount({ pattern: "glider" });
    const glider = shapeOf(cells());
    surface().focus();
    await userEvent.copy();
    life().clear();
    await userEvent.paste();
    await expect.element(page.getByRole("status")).toHaveTextContent("ready to stamp");
    await mouse.click(at(4, 4));
    expect(shapeOf(cells())).toEqual(glider);
  });

  test.each([
    ["the board", () => mouse.click(at(0, 0))],
    ["the toolbar", () => button("Pan").click()],
  ])("text that is still selected on the page can be pasted on %s", async (_, focus) => {
    await mount();
    const text = surface().closest("main").appendChild(document.createElement("p"));
    text.textContent = "3o!";
    getSelection().selectAllChildren(text);
    await userEvent.copy();
    await focus();
    await userEvent.paste();
    await expect.element(page.getByRole("status")).toHaveTextContent("ready to stamp");
  });

  test("a dropped file is loaded, and an invalid one leaves the board unchanged", async () => {
    await mount({ pattern: "block" });
    await drop(at(3, 3), "x = 3, y = 1\n3o?!", "bad.rle");
    await expect.element(page.getByRole("alert")).toHaveTextContent(/bad\.rle.*line 2/i);
    expect(life().population).toBe(4);
    await drop(at(3, 3), "x = 3, y = 1, rule = B36/S23\n3o!", "good.rle");
    await expect.poll(() => life().world.rule).toBe("B36/S23");
    await expect.element(page.getByRole("alert")).not.toBeInTheDocument();
  });

  test("the toolbar opens a file", async () => {
    await mount();
    await userEvent.upload(document.querySelector("[type=file]"), new File(["OO\nOO"], "a.cells"));
    await expect.poll(() => life().population).toBe(4);
  });

  test("axe finds no violations while a cursor, a preview and an error are shown", async () => {
    await mount({ width: 9, height: 9 }, { stamp: "pulsar" });
    surface().focus();
    await userEvent.keyboard(" ");
    expect((await axe.run("main")).violations).toEqual([]);
  });
});
