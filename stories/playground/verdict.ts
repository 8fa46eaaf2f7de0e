import { createWorld, identify, LifeError, patternFromCells } from "react-lifeboard/core";
import type { Identity, World } from "react-lifeboard/core";
import { generations } from "../support/generations";

const MOST_GENERATIONS = 250;
/** Cells times generations, which keeps a verdict from holding the page up. */
const EFFORT = 200_000;
const MOST_CELLS = EFFORT / 10;

/** What a world's cells would do on an open plane, such as "Spaceship, period 4, c/4 diagonal". */
export function verdictOn(world: World): string {
  if (!world.population) return "Empty: draw something";
  if (world.population > MOST_CELLS) return "Too many cells to identify";
  try {
    const maxGenerations = Math.min(MOST_GENERATIONS, Math.floor(EFFORT / world.population));
    const identity = identify(world.edges === "torus" ? unwrap(world) : world, { maxGenerations });
    return describe(identity, world.rule.endsWith("H"));
  } catch (error) {
    if (error instanceof LifeError) return "Cannot be tried on an open plane";
    throw error;
  }
}

/** Cuts a torus open where it is emptiest, so that a ship on the seam stays in one piece. */
function unwrap(world: World): World {
  const cells = [...world.cells()];
  function cutAlong(axis: 0 | 1, size: number) {
    const places = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
    const gaps = places.map((place, at) => place - (places[at - 1] ?? places.at(-1)! - size));
    const start = places[gaps.indexOf(Math.max(...gaps))]!;
    return (place: number) => (place - start + size) % size;
  }
  const [moveX, moveY] = [cutAlong(0, world.width), cutAlong(1, world.height)];
  const pattern = patternFromCells(cells.map(([x, y]) => [moveX(x), moveY(y)]));
  return createWorld({ pattern, rule: world.rule, edges: "infinite" });
}

function describe({ kind, period, dx, dy, since }: Identity, hexagonal: boolean): string {
  const time = generations(since);
  if (kind === "extinct") return `Dies out in ${time}`;
  if (kind === "unsettled") return `No repeat in the next ${time}`;

  const facts = [kind === "still-life" ? "still life" : kind];
  if (period > 1 || kind === "spaceship") facts.push(`period ${period}`);
  if (kind === "spaceship") facts.push(speedOf(dx, dy, period, hexagonal));
  const line = facts.join(", ");
  return since ? `In ${time}: ${line}` : line[0]!.toUpperCase() + line.slice(1);
}

const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : a);

/** As a fraction of c, which is one cell a generation. */
function speedOf(dx: number, dy: number, period: number, hexagonal: boolean): string {
  const distance = Math.max(Math.abs(dx), Math.abs(dy), hexagonal ? Math.abs(dx - dy) : 0);
  const divisor = commonDivisor(distance, period);
  const [cells, time] = [distance / divisor, period / divisor];
  const speed = `${cells > 1 ? cells : ""}c${time > 1 ? `/${time}` : ""}`;
  if (hexagonal) return speed;
  if (!dx || !dy) return `${speed} orthogonal`;
  return `${speed} ${Math.abs(dx) === Math.abs(dy) ? "diagonal" : "oblique"}`;
}
