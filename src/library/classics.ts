// The built-in patterns, which the `pattern` option also accepts by name.
import * as cells from "../core/catalogue/cells.js";
import * as facts from "../core/catalogue/facts.js";
import { define } from "./define.js";

export const block = /* @__PURE__ */ define(facts.block, cells.block, { board: ["torus", 12, 8] });
export const beehive = /* @__PURE__ */ define(facts.beehive, cells.beehive, {
  board: ["torus", 14, 9],
});
export const loaf = /* @__PURE__ */ define(facts.loaf, cells.loaf, { board: ["torus", 12, 8] });
export const boat = /* @__PURE__ */ define(facts.boat, cells.boat, { board: ["torus", 13, 9] });
export const ship = /* @__PURE__ */ define(facts.ship, cells.ship, { board: ["torus", 13, 9] });
export const tub = /* @__PURE__ */ define(facts.tub, cells.tub, { board: ["torus", 13, 9] });
export const pond = /* @__PURE__ */ define(facts.pond, cells.pond, { board: ["torus", 12, 8] });
export const snake = /* @__PURE__ */ define(facts.snake, cells.snake, { board: ["torus", 12, 8] });
export const eater = /* @__PURE__ */ define(facts.eater, cells.eater, { board: ["torus", 12, 8] });
export const blinker = /* @__PURE__ */ define(facts.blinker, cells.blinker, {
  board: ["torus", 13, 9],
});
export const toad = /* @__PURE__ */ define(facts.toad, cells.toad, { board: ["torus", 12, 8] });
export const beacon = /* @__PURE__ */ define(facts.beacon, cells.beacon, {
  board: ["torus", 12, 8],
});
export const clock = /* @__PURE__ */ define(facts.clock, cells.clock, { board: ["torus", 12, 8] });
export const pulsar = /* @__PURE__ */ define(facts.pulsar, cells.pulsar, {
  board: ["torus", 29, 19],
});
export const mold = /* @__PURE__ */ define(facts.mold, cells.mold, { board: ["torus", 16, 10] });
export const octagon = /* @__PURE__ */ define(facts.octagon, cells.octagon, {
  board: ["torus", 18, 12],
});
export const figureEight = /* @__PURE__ */ define(facts.figureEight, cells.figureEight, {
  board: ["torus", 22, 14],
});
export const koksGalaxy = /* @__PURE__ */ define(facts.koksGalaxy, cells.koksGalaxy, {
  board: ["torus", 25, 17],
});
export const tumbler = /* @__PURE__ */ define(facts.tumbler, cells.tumbler, {
  board: ["torus", 19, 13],
});
export const pentadecathlon = /* @__PURE__ */ define(facts.pentadecathlon, cells.pentadecathlon, {
  board: ["torus", 20, 13],
});
export const queenBeeShuttle = /* @__PURE__ */ define(
  facts.queenBeeShuttle,
  cells.queenBeeShuttle,
  { board: ["torus", 26, 17] },
);
export const reflector = /* @__PURE__ */ define(facts.reflector, cells.reflector, {
  board: ["torus", 45, 31],
});
export const glider = /* @__PURE__ */ define(facts.glider, cells.glider, {
  board: ["infinite", 23, 15],
});
export const spaceship = /* @__PURE__ */ define(facts.spaceship, cells.spaceship, {
  board: ["infinite", 25, 16],
});
export const middleweightSpaceship = /* @__PURE__ */ define(
  facts.middleweightSpaceship,
  cells.middleweightSpaceship,
  { board: ["infinite", 28, 19] },
);
export const heavyweightSpaceship = /* @__PURE__ */ define(
  facts.heavyweightSpaceship,
  cells.heavyweightSpaceship,
  { board: ["infinite", 29, 19] },
);
export const weekender = /* @__PURE__ */ define(facts.weekender, cells.weekender, {
  board: ["infinite", 43, 28],
});
export const loafer = /* @__PURE__ */ define(facts.loafer, cells.loafer, {
  board: ["infinite", 31, 21],
});
export const copperhead = /* @__PURE__ */ define(facts.copperhead, cells.copperhead, {
  board: ["infinite", 30, 20],
});
export const gosperGliderGun = /* @__PURE__ */ define(
  facts.gosperGliderGun,
  cells.gosperGliderGun,
  { board: ["margin", 54, 37] },
);
export const simkinGliderGun = /* @__PURE__ */ define(
  facts.simkinGliderGun,
  cells.simkinGliderGun,
  { board: ["margin", 65, 43] },
);
export const pufferTrain = /* @__PURE__ */ define(facts.pufferTrain, cells.pufferTrain, {
  board: ["infinite", 51, 34],
  view: "fit",
  loop: 320,
});
export const blinkerPuffer = /* @__PURE__ */ define(facts.blinkerPuffer, cells.blinkerPuffer, {
  board: ["infinite", 51, 34],
  view: "fit",
  loop: 320,
});
export const spaceRake = /* @__PURE__ */ define(facts.spaceRake, cells.spaceRake, {
  board: ["infinite", 52, 35],
  view: "fit",
  loop: 320,
});
export const blockLayer = /* @__PURE__ */ define(facts.blockLayer, cells.blockLayer, {
  board: ["infinite", 34, 22],
  view: "fit",
  loop: 1800,
});
export const max = /* @__PURE__ */ define(facts.max, cells.max, {
  board: ["infinite", 65, 43],
  view: "fit",
  loop: 160,
});
export const diehard = /* @__PURE__ */ define(facts.diehard, cells.diehard, {
  board: ["infinite", 28, 19],
  view: "fit",
  loop: 129,
});
export const bHeptomino = /* @__PURE__ */ define(facts.bHeptomino, cells.bHeptomino, {
  board: ["infinite", 28, 19],
  view: "fit",
  loop: 178,
});
export const piHeptomino = /* @__PURE__ */ define(facts.piHeptomino, cells.piHeptomino, {
  board: ["infinite", 29, 19],
  view: "fit",
  loop: 203,
});
export const thunderbird = /* @__PURE__ */ define(facts.thunderbird, cells.thunderbird, {
  board: ["infinite", 31, 21],
  view: "fit",
  loop: 273,
});
export const rPentomino = /* @__PURE__ */ define(facts.rPentomino, cells.rPentomino, {
  board: ["infinite", 29, 19],
  view: "fit",
  loop: 600,
});
export const acorn = /* @__PURE__ */ define(facts.acorn, cells.acorn, {
  board: ["infinite", 29, 19],
  view: "fit",
  loop: 600,
});
export const rabbits = /* @__PURE__ */ define(facts.rabbits, cells.rabbits, {
  board: ["infinite", 29, 19],
  view: "fit",
  loop: 600,
});
export const replicator = /* @__PURE__ */ define(facts.replicator, cells.replicator, {
  board: ["infinite", 31, 21],
  view: "fit",
  loop: 84,
});
export const dayAndNightShip = /* @__PURE__ */ define(
  facts.dayAndNightShip,
  cells.dayAndNightShip,
  { board: ["infinite", 23, 15] },
);
export const seedsShip = /* @__PURE__ */ define(facts.seedsShip, cells.seedsShip, {
  board: ["infinite", 21, 14],
});
export const maze = /* @__PURE__ */ define(facts.maze, cells.maze, {
  board: ["infinite", 29, 19],
  view: "fit",
  loop: 240,
});
export const hexP3 = /* @__PURE__ */ define(facts.hexP3, cells.hexP3, { board: ["torus", 14, 11] });
export const hexP4 = /* @__PURE__ */ define(facts.hexP4, cells.hexP4, { board: ["torus", 12, 9] });
export const hexP12 = /* @__PURE__ */ define(facts.hexP12, cells.hexP12, {
  board: ["torus", 16, 13],
});
export const hexShip = /* @__PURE__ */ define(facts.hexShip, cells.hexShip, {
  board: ["infinite", 27, 20],
});
