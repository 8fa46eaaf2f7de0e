// What the play functions share. They read a board as a user's test would.
import type { ColorBy } from "react-lifeboard";
import type { Cell, World } from "react-lifeboard/core";
import { expect, fireEvent, waitFor, within } from "storybook/test";

/** A run of squares, or one cell of another shape. */
const SHAPE = /M(-?\d+) (-?\d+)(?:h(\d+))?/g;

const IS_TEST = import.meta.env.MODE === "test" || new URLSearchParams(location.search).has("test");

/**
 * A play function that runs in Vitest, and on the site only with `&test` in the frame's address.
 * A visitor would see it drive the story, and fail once a control has been changed.
 */
export const underTest = <Play>(play: Play) => (IS_TEST ? play : undefined);

export const boardsIn = (canvas: HTMLElement) => [
  ...canvas.querySelectorAll<HTMLElement>("[data-generation]"),
];

export const generationOf = (board: HTMLElement) => Number(board.dataset.generation);

/** The cells of a layer's path. A hexagon's place counts in half widths and thirds of a row. */
function cellsOfPath(path: Element): Cell[] {
  const isHexagonal = path.parentElement!.getAttribute("transform")?.startsWith("matrix");
  return [...path.getAttribute("d")!.matchAll(SHAPE)].flatMap(([, x, y, length = 1]): Cell[] =>
    isHexagonal
      ? [[(+x! + +y! / 3) / 2, +y! / 3]]
      : Array.from({ length: +length }, (_, at) => [+x! + at, +y!]),
  );
}

/** The cells that an SVG board or pane draws, read back from its paths. Live cells are in the last layer. */
export const drawnCells = (board: HTMLElement, layers = "g[transform]:last-child"): Cell[] =>
  [...board.querySelectorAll(`${layers} > path`)].flatMap(cellsOfPath);

/** The cells of a whole board of squares whose middle has the color of a cell that should be alive. */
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

/** Presses a button without moving the focus, so that a story is left as the visitor expects it. */
export async function press(canvas: HTMLElement, name: string) {
  await fireEvent.click(within(canvas).getByRole("button", { name }));
}

const prefersReducedMotion = () =>
  globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;

const PATIENT = { timeout: 30_000 };

export const eventually = async (assertion: () => unknown) =>
  void (await waitFor(assertion, PATIENT));

/** Cells as text, in a form that does not depend on how a picture counts its places. */
function listCells(cells: Cell[], { edges, width }: World): string {
  const sorted = cells.toSorted(([x1, y1], [x2, y2]) => y1 - y2 || x1 - x2);
  // A camera's paths have an origin of their own, and a torus of hexagons wraps its rows.
  const [left, top] = sorted[0] ?? [0, 0];
  const hasCamera = ["infinite", "tube", "corridor"].includes(edges);
  const place = ([x, y]: Cell) => (hasCamera ? [x - left, y - top] : [(x + width) % width, y]);
  return sorted
    .map((cell) => String(place(cell)))
    .sort()
    .join(" ");
}

/** Checks that a board draws all the live cells of some generation of this world, and no others. */
export async function expectShown(board: HTMLElement, first: World, colorBy?: ColorBy) {
  const canvas = board.querySelector("canvas");

  // The board may be playing, so each attempt reads everything before it waits for anything.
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

/** Runs some checks with the game paused at its start, and then lets it play. */
export async function fromTheStart(
  canvas: HTMLElement,
  check: (step: (generations: number) => Promise<void>) => Promise<void>,
) {
  const [board] = boardsIn(canvas);

  // The game must have started, or it would start in the middle of the checks.
  if (!prefersReducedMotion() && typeof IntersectionObserver === "function")
    await within(canvas).findByRole("button", { name: "Pause" }, PATIENT);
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
