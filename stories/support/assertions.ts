// What the play functions share. They read a board as a user's test would.
import type { World } from "react-lifeboard/core";
import { expect, fireEvent, waitFor, within } from "storybook/test";

export const boardsIn = (canvas: HTMLElement) => [
  ...canvas.querySelectorAll<HTMLElement>("[data-generation]"),
];

export const generationOf = (board: HTMLElement) => Number(board.dataset.generation);

/** The cells that a square SVG board draws, read back from its paths. */
export function drawnCells(board: HTMLElement): [x: number, y: number][] {
  const paths = [...board.querySelectorAll("g[transform]:last-child > path")];
  return paths.flatMap((path) =>
    [...path.getAttribute("d")!.matchAll(/M(\d+) (\d+)h(\d+)/g)].flatMap(([, x, y, length]) =>
      Array.from({ length: Number(length) }, (_, at): [number, number] => [
        Number(x) + at,
        Number(y),
      ]),
    ),
  );
}

/** Presses a button without moving the focus, so that a story is left as the visitor expects it. */
export async function press(canvas: HTMLElement, name: string) {
  await fireEvent.click(within(canvas).getByRole("button", { name }));
}

export const prefersReducedMotion = () =>
  globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;

const PATIENT = { timeout: 30_000 };

export const eventually = (assertion: () => unknown) => waitFor(assertion, PATIENT);

/** Checks that a board is at some generation of this world. */
export async function expectShown(board: HTMLElement, first: World) {
  const population = Number(board.dataset.population);
  await expect(population).toBe(first.step(generationOf(board)).population);
  await expect(within(board).getByRole("img", { name: /Game of Life/ })).toBeInTheDocument();
}

/** Runs some checks with the game paused at its start, and then lets it play. */
export async function fromTheStart(
  canvas: HTMLElement,
  check: (step: (generations: number) => Promise<void>) => Promise<void>,
) {
  const [board] = boardsIn(canvas);

  // The game must have started, or it would start in the middle of the checks.
  if (!prefersReducedMotion())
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
