import { moved, placedAt } from "../live-cells.js";
import { findObjects, SHIP_GAPS } from "../objects/find-objects.js";
import { isShip, largestObject, motionOf, type Motion } from "../objects/motion.js";
import { runsOfCells } from "../patterns/runs.js";
import { bottomOf, boundsOf, clamp, rightOf, type LiveCell } from "../rect.js";
import type { Boundary, EdgeEdit } from "../storage/boundary.js";
import type { BaseWorld } from "../world/base-world.js";
import { costOfRim, rimCells } from "./rim.js";

/** Dead walls that reflect spaceships. */
export const BOUNCE: Boundary = { beyond: () => 0, beforeStep: bounceShips };

/**
 * The costs of reading a cell in a search, of recognizing and mirroring a ship, and of running an
 * unknown object alone.
 */
const READ_COST = 12;
const SHIP_COST = 2000;
const TRIAL_COST = 10_000;

/** Mirrors each lone ship that touches a wall and is heading into it. */
function bounceShips(world: BaseWorld): EdgeEdit {
  const [erase, draw]: [LiveCell[], LiveCell[]] = [[], []];
  let cost = costOfRim(world);
  // The search calls `within` for every live cell that it reads, which makes it the place to count
  // the cost.
  const within = () => !!(cost += READ_COST);
  let seeds: LiveCell[] = rimCells(world);
  for (const gap of SHIP_GAPS) {
    const objects = findObjects(world, seeds, {
      gap,
      within,
      largest: largestObject(world.setup.rule),
    });
    seeds = [];
    for (const object of objects) {
      const motion = motionOf(object, world.setup);
      // An object that does not repeat alone may be part of a ship, so it is tried again with a
      // wider gap.
      if (!motion) seeds.push(object[0]!);
      cost += motion ? SHIP_COST : TRIAL_COST;
      const mirrored = isShip(motion) && mirror(object, motion, world);
      if (!mirrored) continue;
      erase.push(...object);
      draw.push(...mirrored);
    }
  }
  return erase.length ? { erase: runsOfCells(erase), draw: runsOfCells(draw), cost } : { cost };
}

function mirror(ship: LiveCell[], { dx, dy }: Motion, world: BaseWorld): LiveCell[] | undefined {
  const { width, height, setup } = world;
  const box = boundsOf(ship);
  const hitsSide = dx < 0 ? box.x === 0 : dx > 0 && rightOf(box) === width;
  const hitsEnd = dy < 0 ? box.y === 0 : dy > 0 && bottomOf(box) === height;
  if (!hitsSide && !hitsEnd) return;

  // The axes of hexagons are slanted, so a mirror along one of them shears the other.
  const shear = setup.rule.neighborhood === "hexagonal" ? 1 : 0;
  let image = ship;
  if (hitsSide) image = image.map((cell) => placedAt(cell, -cell[0], cell[1] - shear * cell[0]));
  if (hitsEnd) image = image.map((cell) => placedAt(cell, cell[0] - shear * cell[1], -cell[1]));

  const imageBox = boundsOf(image);
  const motion = motionOf(image, setup);
  // Under an asymmetric rule, the mirror image may not be a ship, or may not move away from the
  // wall.
  const flies = motion && (!hitsSide || motion.dx * dx < 0) && (!hitsEnd || motion.dy * dy < 0);
  if (
    !motion ||
    (setup.rule.asymmetric && !flies) ||
    imageBox.width > width ||
    imageBox.height > height
  )
    return;
  // The tail now faces the wall, and its short-lived cells need room. A sheared ship needs room
  // along both axes.
  const { envelope } = motion;
  const x = hitsSide || shear ? clamp(box.x, -envelope.x, width - rightOf(envelope)) : box.x;
  const y = hitsEnd || shear ? clamp(box.y, -envelope.y, height - bottomOf(envelope)) : box.y;
  const moveX = clamp(x, 0, width - imageBox.width) - imageBox.x;
  const moveY = clamp(y, 0, height - imageBox.height) - imageBox.y;
  return moved(image, moveX, moveY);
}
