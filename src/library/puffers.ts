import { define } from "./define.js";

export const firstPuffer = /* @__PURE__ */ define(
  {
    name: "first-puffer",
    title: "First puffer",
    kind: "puffer",
    description: "The first pattern that was seen to travel and leave debris.",
    period: 128,
    speed: "c/2 orthogonal",
    discoverer: "Bill Gosper",
    year: 1971,
    aliases: ["puffer 1"],
  },
  "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$2bo3b2o11b2o3bo",
  { board: ["infinite", 43, 29], view: "fit", loop: 320 },
);

export const pufferfish = /* @__PURE__ */ define(
  {
    name: "pufferfish",
    title: "Pufferfish",
    kind: "puffer",
    description: "It came out of a symmetric soup, and leaves nothing but pairs of blocks.",
    period: 12,
    speed: "c/2 orthogonal",
    discoverer: "Richard Schank",
    year: 2014,
  },
  "3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$3bobo3bobo$4bo5bo",
  { board: ["infinite", 43, 28], view: "fit", loop: 320 },
);

export const backrake = /* @__PURE__ */ define(
  {
    name: "backrake",
    title: "Backrake",
    kind: "puffer",
    description: "A rake: a puffer whose exhaust is gliders. These fly backward.",
    period: 8,
    speed: "c/2 orthogonal",
    discoverer: "Jason Summers",
    aliases: ["rake"],
  },
  "5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob2ob2obo4bob2o$o4bo3bo2bobo2bo3bo4bo$12bobo$2o7b2obobob2o7b2o$12bobo$6b3o9b3o$6bo3bo9bo$6bobo4b3o$12bo2bo4b2o$15bo$11bo3bo$11bo3bo$15bo$12bobo",
  { board: ["infinite", 51, 34], view: "fit", loop: 320 },
);

export const biBlockPuffer = /* @__PURE__ */ define(
  {
    name: "bi-block-puffer",
    title: "Bi-block puffer",
    kind: "puffer",
    description: "Two rakes, welded so that their gliders crash into pairs of blocks.",
    period: 8,
    speed: "c/2 orthogonal",
    discoverer: "Jason Summers",
  },
  "11bobo12b2o$10bo2bo10bo4bo$9b2o7bo4bo$8bo6b2obo4bo5bo$7b6o2bo7b6o$4b2o7bo3b4o$3bo3b3obo4bo$2bo3bo3b2obo2b2obo2bo$2bo5b2o3bo5bo$2b3o3b4obo7bob2o$11bo9bo2bo6bo$2b3o6bobo7bo2bo4bobo$bo5bo5bo8b2o6b2o5bo2b2o2b2o2b2o2b2o2b2o$o3b2obo3b2o23b2o2b2o2b2o2b2o2b2o2b2o$o3bo6b3o$o3b2obo3b2o23b2o2b2o2b2o2b2o2b2o2b2o$bo5bo5bo8b2o6b2o5bo2b2o2b2o2b2o2b2o2b2o$2b3o6bobo7bo2bo4bobo$11bo9bo2bo6bo$2b3o3b4obo7bob2o$2bo5b2o3bo5bo$2bo3bo3b2obo2b2obo2bo$3bo3b3obo4bo$4b2o7bo3b4o$7b6o2bo7b6o$8bo6b2obo4bo5bo$9b2o7bo4bo$10bo2bo10bo4bo$11bobo12b2o",
  { board: ["infinite", 86, 57], view: "fit", loop: 320 },
);

export const gliderTrain = /* @__PURE__ */ define(
  {
    name: "glider-train",
    title: "Glider train",
    kind: "puffer",
    description: "It lays blocks and sends gliders back. Ten of its kind made the first breeder.",
    period: 32,
    speed: "c/2 orthogonal",
    aliases: ["rake"],
  },
  "30bo$31bo$25bo5bo$4bo21b6o5b6o$5bo30bo5bo$o4bo36bo$b5o30bo4bo$38b2o2$37bo$36bo$35b2o3b2o$35bobo3b2o$36bo3b2o$40bo2$40bo$36bo3b2o$35bobo3b2o$35b2o3b2o$36bo$37bo2$38b2o$b5o30bo4bo$o4bo36bo$5bo30bo5bo$4bo21b6o5b6o$25bo5bo$31bo$30bo",
  { board: ["infinite", 77, 51], view: "fit", loop: 320 },
);

export const frothingPuffer = /* @__PURE__ */ define(
  {
    name: "frothing-puffer",
    title: "Frothing puffer",
    kind: "puffer",
    description: "Its tail always looks about to fall apart, and never does.",
    period: 78,
    speed: "c/2 orthogonal",
    discoverer: "Paul Tooke",
    year: 2001,
  },
  "7bo17bo$6b3o15b3o$5b2o4b3o5b3o4b2o$3b2obo2b3o2bo3bo2b3o2bob2o$4bobo2bobo3bobo3bobo2bobo$b2obobobobo4bobo4bobobobob2o$b2o3bobo4bo5bo4bobo3b2o$b3obo3bo4bobobo4bo3bob3o$2o9b2obobobob2o9b2o$12bo7bo$9b2obo7bob2o$10bo11bo$7b2obo11bob2o$7b2o15b2o$7bobobob3ob3obobobo$6b2o3bo3bobo3bo3b2o$6bo2bo3bobobobo3bo2bo$9b2o4bobo4b2o$5b2o4bo3bobo3bo4b2o$9bob2obo3bob2obo$10bobobobobobobo$12bo2bobo2bo$11bobo5bobo",
  { board: ["infinite", 59, 39], view: "fit", loop: 320 },
);

export const tubstretcher = /* @__PURE__ */ define(
  {
    name: "tubstretcher",
    title: "Tubstretcher",
    kind: "puffer",
    description: "It draws a tub out into an ever longer barge.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Nicolay Beluchenko",
    year: 2005,
    aliases: ["crab tubstretcher", "wickstretcher"],
  },
  "7b3o$7bo$8bo$10b2o$11bo2$8b2o3bo$3o5b2o2bobo$o6bobo3bo$bo4b2o$3b4obo$4b2o",
  { board: ["infinite", 43, 28], view: "fit", loop: 320 },
);

export const wickstretcher = /* @__PURE__ */ define(
  {
    name: "wickstretcher",
    title: "Wickstretcher",
    kind: "puffer",
    description: "One end flies off, the other stays, and a thread grows between them.",
    period: 4,
    speed: "c/4 orthogonal",
    discoverer: "Hartmut Holzwart and Dean Hickerson",
    year: 1992,
    aliases: ["wickstretcher 1"],
  },
  "17b2o$13b2o4bo$12b3obo$ob2o2b2o3bo3b4obobo4b2o7b2o$o4b2o2bo8bob3o4bo4b2obo2bob2obo$ob2o4b2ob2o4bo11bo3bobob2obob2o$6bo7bo13b2o5bo2bobo3b2o$5bo9bobo4b3o3bo4bo2bobob3o3bo$5bo9bobo4b3ob2obo2b2obobo3bo2b2obo$6bo7bo13b2obo3b2o4b2o4bo$ob2o4b2ob2o4bo10bo8b2obobob2ob2o$o4b2o2bo8bob3o8bo3bo3b2obo2bobo$ob2o2b2o3bo3b4obobo7bobo3b2o4bo2bobo$12b3obo14bo5bob3o4bo$13b2o4bo17bobo$17b2o19bo",
  { board: ["infinite", 73, 48], view: "fit", loop: 320 },
);

export const growByOne = /* @__PURE__ */ define(
  {
    name: "grow-by-one",
    title: "Grow-by-one",
    kind: "puffer",
    description: "It gains exactly one cell in every generation.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Nicolay Beluchenko and David Bell",
  },
  "8b2o$7b2o$9bo$11b2o$10bo2$9bo2b2o$b2o5b2o4bo$2o5bo5bo$2bo4bobo3b2o$4bo2bo4b2obo$4b2o7b2o$8bo4bob2o$7bobo2bob2o$8bo",
  { board: ["infinite", 47, 31], view: "fit", loop: 320 },
);

export const timeBomb = /* @__PURE__ */ define(
  {
    name: "time-bomb",
    title: "Time bomb",
    kind: "puffer",
    description: "It smolders, and then becomes a switch engine that fires gliders ahead.",
    period: 384,
    speed: "c/12 diagonal",
    discoverer: "Doug Petrie",
    aliases: ["glider-producing switch engine"],
  },
  "bo11b2o$obo4bo6bo$7bo4bo$2bo2bo3bo2bo$2b2o6bo$3bo",
  { board: ["infinite", 33, 22], view: "fit", loop: 1800 },
);

export const infiniteGrowth5x5 = /* @__PURE__ */ define(
  {
    name: "5x5-infinite-growth",
    title: "5 by 5 infinite growth",
    kind: "puffer",
    description: "Thirteen cells in a square of 5 by 5 become a block-laying switch engine.",
    period: 288,
    speed: "c/12 diagonal",
    discoverer: "Paul Callahan",
    aliases: ["5x5 infinite growth"],
  },
  "3obo$o$3b2o$b2obo$obobo",
  { board: ["infinite", 31, 21], view: "fit", loop: 1800 },
);

export const oneLineInfiniteGrowth = /* @__PURE__ */ define(
  {
    name: "one-line-infinite-growth",
    title: "One-line infinite growth",
    kind: "puffer",
    description: "A single row, 39 cells long, becomes two block-laying switch engines.",
    period: 288,
    speed: "c/12 diagonal",
    discoverer: "Paul Callahan",
    year: 1998,
    aliases: ["unidimensional infinite growth"],
  },
  "8ob5o3b3o6b7ob5o",
  { board: ["infinite", 61, 41], view: "fit", loop: 1800 },
);

export const noahsArk = /* @__PURE__ */ define(
  {
    name: "noahs-ark",
    title: "Noah's ark",
    kind: "puffer",
    description: "Two switch engines that leave a little of every kind behind.",
    period: 1344,
    speed: "c/12 diagonal",
    discoverer: "Charles Corderman",
    year: 1971,
  },
  "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo",
  { board: ["infinite", 47, 31], view: "fit", loop: 1800 },
);

export const spaceNonfiller = /* @__PURE__ */ define(
  {
    name: "space-nonfiller",
    title: "Space nonfiller",
    kind: "puffer",
    description: "It sweeps over every cell of the plane, and leaves the middle empty.",
    period: 2,
    speed: "c/2 orthogonal",
    discoverer: "Jason Summers",
    year: 1999,
  },
  "19b3o$18bo2bo$12b3o6bo4b3o$12bo2bobo3bo4bo2bo$12bo2bobo3bo4bo2bo$10bo10bo2bobob3o$10b2o2b2o2bobo4bo5bo$8bo16b2o2b3o$8b3obob2o10bo6bo$6bo8bo9bobo3b3o$6b3o5bo10bo8bo$3bobo25bob3o$2b5obo26bo$b2o6bo21b5o$2o4b2o18bobo$bobo3bo2bo15bo2bo3bobo$8bobo18b2o4b2o$b5o21bo6b2o$bo26bob5o$b3obo25bobo$2bo8bo10bo5b3o$3b3o3bobo9bo8bo$3bo6bo10b2obob3o$5b3o2b2o16bo$5bo5bo4bobo2b2o2b2o$6b3obobo2bo10bo$7bo2bo4bo3bobo2bo$7bo2bo4bo3bobo2bo$8b3o4bo6b3o$15bo2bo$15b3o",
  { board: ["infinite", 73, 49], view: "fit", loop: 320 },
);
