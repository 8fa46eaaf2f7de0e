import { findPattern } from "../catalogue/find-pattern.js";
import { parseRule } from "../rules/parse-rule.js";
import { parseSuffix } from "../rules/suffix.js";
import { bounceShips } from "./bounce.js";
import { extensions } from "./extensions.js";
import { fromWorld, moveTo } from "./from-world.js";
import { removeDeparted } from "./margin.js";
import { PlaneWorld } from "./plane-world.js";

/** All of the engine that a named pattern, under Conway's rule and on plain edges, does not need. */
export const EXTENSIONS = {
  findPattern,
  parseRule,
  parseSuffix,
  fromWorld,
  moveTo,
  PlaneWorld,
  bounceShips,
  removeDeparted,
};

export function installExtensions(): void {
  extensions.install(EXTENSIONS);
}
