import { findObjects, SHIP_GAPS } from "../objects/find-objects.js";
import { isShip, LARGEST_OBJECT, motionOf, type Motion } from "../objects/motion.js";
import { bottomOf, boundsOf, clamp, rightOf, type Cell } from "../rect.js";
import type { Boundary, Edit } from "../storage/grid/boundary.js";
import type { BaseWorld } from "../world/base-world.js";
import { mostRimCells, rimCells } from "./rim.js";

/** Dead walls that mirror ships. */
export const BOUNCE: Boundary = {
  beyond: () => 0,
  beforeStep: { edit: bounceShips, cost: (world) => 300 + 200 * mostRimCells(world) },
};

/** Mirrors each lone ship that touches a wall and is heading into it. */
function bounceShips(world: BaseWorld): Edit {
  const change: Edit = { erase: [], draw: [] };
  let seeds = rimCells(world);
  for (const gap of SHIP_GAPS) {
    const objects = findObjects(world, seeds, { gap, largest: LARGEST_OBJECT });
    seeds = [];
    for (const object of objects) {
      const motion = motionOf(object, world.setup);
      // What does not repeat by itself may be a part of something that does.
      if (!motion) seeds.push(object[0]!);
      const mirrored = isShip(motion) && mirror(object, motion, world);
      if (!mirrored) continue;
      change.erase.push(...object);
      change.draw.push(...mirrored);
    }
  }
  return change;
}

function mirror(ship: Cell[], { dx, dy }: Motion, world: BaseWorld): Cell[] | undefined {
  const { width, height, setup } = world;
  const box = boundsOf(ship);
  const hitsSide = dx < 0 ? box.x === 0 : dx > 0 && rightOf(box) === width;
  const hitsEnd = dy < 0 ? box.y === 0 : dy > 0 && bottomOf(box) === height;
  if (!hitsSide && !hitsEnd) return;

  // The axes of hexagons are slanted, so a mirror along one of them shears the other.
  const shear = setup.rule.neighborhood === "hexagonal" ? 1 : 0;
  let image = ship;
  if (hitsSide) image = image.map(([x, y]) => [-x, y - shear * x]);
  if (hitsEnd) image = image.map(([x, y]) => [x - shear * y, -y]);

  const imageBox = boundsOf(image);
  const motion = motionOf(image, setup);
  if (!motion || imageBox.width > width || imageBox.height > height) return;
  // The tail now faces the wall, and its sparks need room. A sheared ship needs it both ways.
  const { envelope } = motion;
  const x = hitsSide || shear ? clamp(box.x, -envelope.x, width - rightOf(envelope)) : box.x;
  const y = hitsEnd || shear ? clamp(box.y, -envelope.y, height - bottomOf(envelope)) : box.y;
  const moveX = clamp(x, 0, width - imageBox.width) - imageBox.x;
  const moveY = clamp(y, 0, height - imageBox.height) - imageBox.y;
  return image.map(([x, y]) => [x + moveX, y + moveY]);
}
