// Every bundle with a `LifeBoard` includes this table, so the other facts about each pattern are in
// facts.ts.
import * as cells from "./cells.js";

/** The body of an RLE file, with the rule if it is not Conway's. */
export type Cells = string | [cells: string, rule: string];

const HEXAGONAL = "B2/S34H";

export const STATIONARY = {
  block: cells.block,
  beehive: cells.beehive,
  loaf: cells.loaf,
  boat: cells.boat,
  ship: cells.ship,
  tub: cells.tub,
  pond: cells.pond,
  snake: cells.snake,
  eater: cells.eater,
  blinker: cells.blinker,
  toad: cells.toad,
  beacon: cells.beacon,
  clock: cells.clock,
  pulsar: cells.pulsar,
  mold: cells.mold,
  octagon: cells.octagon,
  "figure-eight": cells.figureEight,
  "koks-galaxy": cells.koksGalaxy,
  tumbler: cells.tumbler,
  pentadecathlon: cells.pentadecathlon,
  "queen-bee-shuttle": cells.queenBeeShuttle,
  reflector: cells.reflector,
  "hex-p3": [cells.hexP3, HEXAGONAL],
  "hex-p4": [cells.hexP4, HEXAGONAL],
  "hex-p12": [cells.hexP12, HEXAGONAL],
} satisfies Record<string, Cells>;

export const SHIPS = {
  glider: cells.glider,
  spaceship: cells.spaceship,
  "middleweight-spaceship": cells.middleweightSpaceship,
  "heavyweight-spaceship": cells.heavyweightSpaceship,
  copperhead: cells.copperhead,
  loafer: cells.loafer,
  weekender: cells.weekender,
  "day-and-night-ship": [cells.dayAndNightShip, "B3678/S34678"],
  "seeds-ship": [cells.seedsShip, "B2/S"],
  "hex-ship": [cells.hexShip, "B245/S3H"],
} satisfies Record<string, Cells>;

/** Guns need other edges than a torus, where their own gliders would come back and destroy them. */
export const GUNS = {
  "gosper-glider-gun": cells.gosperGliderGun,
  "simkin-glider-gun": cells.simkinGliderGun,
} satisfies Record<string, Cells>;

export const GROWING = {
  "puffer-train": cells.pufferTrain,
  "blinker-puffer": cells.blinkerPuffer,
  "space-rake": cells.spaceRake,
  "block-layer": cells.blockLayer,
  max: cells.max,
  "r-pentomino": cells.rPentomino,
  "b-heptomino": cells.bHeptomino,
  "pi-heptomino": cells.piHeptomino,
  thunderbird: cells.thunderbird,
  diehard: cells.diehard,
  acorn: cells.acorn,
  rabbits: cells.rabbits,
  replicator: [cells.replicator, "B36/S23"],
  maze: [cells.maze, "B3/S12345"],
} satisfies Record<string, Cells>;
