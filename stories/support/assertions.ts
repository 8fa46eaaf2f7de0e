// What the play functions share. They read a board as a user's test would.
import type { Cell, World } from "react-lifeboard/core";
import { expect, fireEvent, waitFor, within } from "storybook/test";

/** A run of squares, or a hexagon, whose place counts in half widths and thirds of a row. */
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

/** The cells that an SVG board or pane draws, read back from its paths. */
export function drawnCells(board: HTMLElement): Cell[] {
  const paths = [...board.querySelectorAll("g[transform]:last-child > path")];
  const shapes = paths.flatMap((path) => [...path.getAttribute("d")!.matchAll(SHAPE)]);
  return shapes.flatMap(([, x, y, length]): Cell[] =>
    length
      ? Array.from({ length: +length }, (_, at) => [+x! + at, +y!])
      : [[(+x! + +y! / 3) / 2, +y! / 3]],
  );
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

/** Checks that a board draws all the live cells of some generation of this world, and no others. */
export async function expectShown(board: HTMLElement, first: World, isReadable = true) {
  const world = first.step(generationOf(board));
  await expect(Number(board.dataset.population)).toBe(world.population);
  // A canvas, or colours that part the cells into many paths, cannot be read back.
  if (!isReadable || board.querySelector("canvas")) return;
  const living = [...world.cells()].filter((cell) => world.get(...cell) === 1);
  // A camera's paths have an origin of their own, and a torus of hexagons wraps its rows.
  const list = (cells: Cell[]) => {
    const [left, top] = cells[0] ?? [0, 0];
    const place = ([x, y]: Cell) =>
      ["infinite", "tube", "corridor"].includes(world.edges)
        ? [x - left, y - top]
        : [(x + world.width) % world.width, y];
    return cells.map((cell) => String(place(cell))).sort();
  };
  await expect(list(drawnCells(board))).toEqual(list(living));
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
