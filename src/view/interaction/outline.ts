import type { Point } from "../geometry.js";
import { round } from "../paths.js";

const SQUARE: Point[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

const HEXAGON = Array.from({ length: 6 }, (_, corner): Point => {
  const angle = (corner * Math.PI) / 3;
  return [Math.sin(angle) / Math.sqrt(3), -Math.cos(angle) / Math.sqrt(3)];
});

/** Returns path data that outlines the cells with the given centers. Shared sides are omitted. */
export function outlineOf(middles: readonly Point[], hexagonal: boolean): string {
  const corners = hexagonal ? HEXAGON : SQUARE;
  const onwardFrom = new Map<string, Set<string>>();
  for (const [x, y] of new Map(middles.map((middle) => [middle.join(), middle])).values()) {
    const names = corners.map(([dx, dy]) => `${round(x + dx)} ${round(y + dy)}`);
    names.forEach((from, index) => {
      const to = names[(index + 1) % names.length]!;
      if (!onwardFrom.get(to)?.delete(from))
        onwardFrom.set(from, (onwardFrom.get(from) ?? new Set<string>()).add(to));
    });
  }

  let path = "";
  for (const [start, sides] of onwardFrom) {
    while (sides.size) {
      const loop = [start];
      do {
        const onward = onwardFrom.get(loop.at(-1)!)!;
        const [next] = onward;
        onward.delete(next!);
        loop.push(next!);
      } while (loop.at(-1) !== start);
      path += `M${loop.slice(1).join(" ")}z`;
    }
  }
  return path;
}
