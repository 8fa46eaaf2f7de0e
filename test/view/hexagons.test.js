import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { geometryOf } from "../../src/view/geometry.js";
import { cellPath, HEXAGON_MATRIX, getPathRegion } from "../../src/view/paths.js";

/** Returns the centers of the drawn hexagons, in drawing units. */
function drawnMiddles(world) {
  const geometry = geometryOf(world.setup.board, "hexagonal");
  const region = getPathRegion(geometry, geometry.home);
  const [scaleX, , , scaleY, moveX, moveY] = HEXAGON_MATRIX;
  const middles = [...cellPath(world, region).matchAll(/M(-?\d+) (-?\d+)/g)].map(([, x, top]) => [
    x * scaleX + moveX,
    (Number(top) + 2) * scaleY + moveY,
  ]);
  return { middles, viewBox: region.viewBox };
}

test.each(["torus", "dead", "infinite"])(
  "on %s, the six hexagons that touch a cell are its neighbors",
  (edges) => {
    // Under this rule, each neighbor of the single cell is born, and the cell itself dies.
    const cell = createWorld({ pattern: "o!", rule: "B1/SH", edges, width: 9, height: 8 });
    const [[x, y]] = drawnMiddles(cell).middles;
    const distances = drawnMiddles(cell.step()).middles.map((other) =>
      Math.hypot(other[0] - x, other[1] - y),
    );
    expect(distances).toEqual(Array(6).fill(expect.closeTo(1)));
  },
);

test.each(["torus", "dead"])("on %s, every cell is drawn once, inside the picture", (edges) => {
  const full = createWorld({ rule: "B0/SH", edges, width: 7, height: 9 }).step();
  const { middles, viewBox } = drawnMiddles(full);
  expect(new Set(middles.map(String)).size).toBe(63);
  for (const [x, y] of middles) {
    expect(Math.min(x - viewBox.x, viewBox.x + viewBox.width - x)).toBeGreaterThan(0.499);
    expect(Math.min(y - viewBox.y, viewBox.y + viewBox.height - y)).toBeGreaterThan(0.577);
  }
});
