// Helpers for the stories' play functions. They read a board through its DOM, as a user's test
// would.
import type { ColorBy } from "react-lifeboard";
import type { Cell, World } from "react-lifeboard/core";
import { expect, fireEvent, waitFor, within } from "storybook/test";

/** Matches a horizontal run of square cells, or one cell of another shape, in SVG path data. */
const SHAPE = /M(-?\d+) (-?\d+)(?:h(\d+))?/g;

const IS_TEST = import.meta.env.MODE === "test" || new URLSearchParams(location.search).has("test");

/**
 * Keeps a play function only in Vitest, or if the iframe's URL has `&test`. Otherwise a visitor
 * would see the test operate the story, and see it fail after changing a control.
 */
export const underTest = <Play>(play: Play) => (IS_TEST ? play : undefined);

export const boardsIn = (canvas: HTMLElement) => [
  ...canvas.querySelectorAll<HTMLElement>("[data-generation]"),
];

export const generationOf = (board: HTMLElement) => Number(board.dataset.generation);

/**
 * Returns the cells that a path draws. On hexagons, x is in half cells and y is in thirds of a row.
 */
function cellsOfPath(path: Element): Cell[] {
  const isHexagonal = path.parentElement!.getAttribute("transform")?.startsWith("matrix");
  return [...path.getAttribute("d")!.matchAll(SHAPE)].flatMap(([, x, y, length = 1]): Cell[] =>
    isHexagonal
      ? [[(+x! + +y! / 3) / 2, +y! / 3]]
      : Array.from({ length: +length }, (_, at) => [+x! + at, +y!]),
  );
}

/**
 * Returns the cells that an SVG board or pane draws. By default it reads the last layer, which has
 * the live cells.
 */
export const drawnCells = (board: HTMLElement, layers = "g[transform]:last-child"): Cell[] =>
  [...board.querySelectorAll(`${layers} > path`)].flatMap(cellsOfPath);

/**
 * Returns the cells that a canvas paints in the live color, which it samples from one of the
 * world's live cells. The canvas must show a whole board of square cells.
 */
function paintedCells(canvas: HTMLCanvasElement, world: World): Cell[] {
  const { width, height } = canvas;
  const pixels = new Uint32Array(
    canvas.getContext("2d")!.getImageData(0, 0, width, height).data.buffer,
  );
  const colorOf = ([x, y]: Cell) =>
    pixels[
      Math.floor(((y + 0.5) * height) / world.height) * width +
        Math.floor(((x + 0.5) * width) / world.width)
    ];
  const places = world.rows().flatMap((row, y) => row.map((_, x): Cell => [x, y]));
  const liveColor = colorOf(places.find((cell) => world.get(...cell) === 1)!);
  return places.filter((cell) => colorOf(cell) === liveColor);
}

/** Clicks a button without moving the focus, so that the test leaves no focus ring in the story. */
export async function press(canvas: HTMLElement, name: string) {
  await fireEvent.click(within(canvas).getByRole("button", { name }));
}

const prefersReducedMotion = () =>
  globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;

const LONG_TIMEOUT = { timeout: 30_000 };

export const eventually = async (assertion: () => unknown) =>
  void (await waitFor(assertion, LONG_TIMEOUT));

/** Returns cells as text that does not depend on the origin of the picture's coordinates. */
function listCells(cells: Cell[], { edges, width }: World): string {
  const sorted = cells.toSorted(([x1, y1], [x2, y2]) => y1 - y2 || x1 - x2);
  // Under a camera, paths have their own origin. On a hexagonal torus, each row wraps around.
  const [left, top] = sorted[0] ?? [0, 0];
  const hasCamera = ["infinite", "tube", "corridor"].includes(edges);
  const place = ([x, y]: Cell) => (hasCamera ? [x - left, y - top] : [(x + width) % width, y]);
  return sorted
    .map((cell) => String(place(cell)))
    .sort()
    .join(" ");
}

/**
 * Checks that a board draws exactly the live cells that `first` has in the board's current
 * generation.
 */
export async function expectShown(board: HTMLElement, first: World, colorBy?: ColorBy) {
  const canvas = board.querySelector("canvas");

  // The board may be playing, so each attempt reads all of its values synchronously.
  function compare() {
    const world = first.step(generationOf(board));
    const population = Number(board.dataset.population);
    const expected = [...world.cells()].filter((cell) => colorBy || world.get(...cell) === 1);
    if (colorBy === "fate")
      expected.push(...[...world.step().cells()].filter((cell) => !world.get(...cell)));
    // jsdom cannot paint a canvas, so only a browser checks one.
    const isPainted = canvas && typeof CanvasRenderingContext2D === "function";
    const drawn = canvas
      ? isPainted && paintedCells(canvas, world)
      : drawnCells(board, colorBy && "[role=img] g");
    return Promise.all([
      expect(population).toBe(world.population),
      drawn && expect(listCells(drawn, world)).toBe(listCells(expected, world)),
    ]);
  }

  // The canvas painter and the colors load on demand.
  await (canvas || colorBy ? eventually(compare) : compare());
}

/** Runs `check` with the game paused at generation 0, and then resets and plays the game. */
export async function fromTheStart(
  canvas: HTMLElement,
  check: (step: (generations: number) => Promise<void>) => Promise<void>,
) {
  const [board] = boardsIn(canvas);

  // Wait for autoplay, which would otherwise start the game in the middle of the checks.
  if (!prefersReducedMotion() && typeof IntersectionObserver === "function")
    await within(canvas).findByRole("button", { name: "Pause" }, LONG_TIMEOUT);
  await press(canvas, "Step");
  await press(canvas, "Reset");
  await eventually(() => expect(generationOf(board!)).toBe(0));
  const button = within(canvas).getByRole("button", { name: "Step" });
  await check(async (generations) => {
    const target = generationOf(board!) + generations;
    for (let done = 0; done < generations; done++) button.click();
    await eventually(() => expect(generationOf(board!)).toBe(target));
  });
  await press(canvas, "Reset");
  if (!prefersReducedMotion()) await press(canvas, "Play");
}
