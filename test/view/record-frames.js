import { createWorld } from "react-lifeboard/core";
import { aimCamera, framingOf, advanceCamera } from "../../src/view/camera/camera.js";
import { geometryOf } from "../../src/view/geometry.js";

export const WINDOW = { edges: "infinite", width: 60, height: 40 };
export const THREE_SHIPS = "3o$o$bo$8bo2bo$12bo$8bo3bo$9b4o$bo$o$3o!";
export const TWO_APART = "3o$o$bo5bo$8bo$6b3o!";

/** Plays a pattern at 60 frames a second, and returns what each frame shows. */
export function recordFrames(mode, options, { speed, seconds }) {
  let world = createWorld({ ...WINDOW, ...options });
  const geometry = geometryOf(world.setup.board, world.setup.rule.neighborhood);
  let camera = aimCamera(mode, world, geometry);
  return Array.from({ length: Math.round(seconds * 60) }, (_, frame) => {
    const next = world.step(Math.floor((frame * speed) / 60) - world.generation);
    if (next !== world) camera = aimCamera(mode, (world = next), geometry, camera);
    camera = advanceCamera(camera, 1 / 60);
    const framing = framingOf(camera);
    return { world, camera, geometry, ...framing, view: framing.panes[0].view };
  });
}

/** Returns the number of cells whose centers are in a view. */
export const cellsInView = (world, { x, y, width, height }, { slant = 0, rowHeight = 1 } = {}) =>
  [...world.cells()]
    .map(([column, row]) => [column + 0.5 - (row + 0.5) * slant, (row + 0.5) * rowHeight])
    .filter(([across, down]) => across >= x && across < x + width && down >= y && down < y + height)
    .length;
