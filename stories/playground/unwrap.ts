import { createWorld, patternFromCells, type World } from "react-lifeboard/core";

const MOST_CELLS = 5000;

/** Cuts a torus open where it is emptiest, so that a ship on the seam stays in one piece. */
export function unwrap(world: World): World {
  if (world.edges !== "torus" || world.population > MOST_CELLS || world.rule.startsWith("B0"))
    return world;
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
