import { define } from "./define.js";

export const ship25P3H1V01 = /* @__PURE__ */ define(
  {
    name: "25p3h1v0-1",
    title: "25P3H1V0.1",
    kind: "spaceship",
    description: "The first ship of its speed. Its name gives its cells, period and heading.",
    period: 3,
    speed: "c/3 orthogonal",
    discoverer: "Dean Hickerson",
    year: 1989,
  },
  "7b2obo$4b2obob2ob3o$b4o2b2o6bo$o4bo3bo3b2o$b2o",
  { board: ["infinite", 26, 17], view: "tight" },
);

export const dart = /* @__PURE__ */ define(
  {
    name: "dart",
    title: "Dart",
    kind: "spaceship",
    description: "The first ship of its speed to be built by colliding gliders.",
    period: 3,
    speed: "c/3 orthogonal",
    discoverer: "David Bell",
    year: 1992,
  },
  "7bo$6bobo$5bo3bo$6b3o2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo",
  { board: ["infinite", 31, 20], view: "tight" },
);

export const turtle = /* @__PURE__ */ define(
  {
    name: "turtle",
    title: "Turtle",
    kind: "spaceship",
    description: "It plods along, and drops a spark of two cells behind.",
    period: 3,
    speed: "c/3 orthogonal",
    discoverer: "Dean Hickerson",
    year: 1989,
  },
  "b3o7bo$b2o2bob2ob2o$3b3o4bo$bo2bobo3bo$o4bo4bo$o4bo4bo$bo2bobo3bo$3b3o4bo$b2o2bob2ob2o$b3o7bo",
  { board: ["infinite", 34, 22], view: "tight" },
);

export const wasp = /* @__PURE__ */ define(
  {
    name: "wasp",
    title: "Wasp",
    kind: "spaceship",
    description: "The spark in its tail can disturb what it passes.",
    period: 3,
    speed: "c/3 orthogonal",
    discoverer: "David Bell",
    year: 1998,
  },
  "10b2ob2o$8b2obob2ob2o$5b3obo2b3o2b4o$b3o4b3o5bo4bo$obobob3obo8b2o$obobob4o$bobo4bo2bo$10bo$2bo$2bo",
  { board: ["infinite", 34, 22], view: "tight" },
);

export const brain = /* @__PURE__ */ define(
  {
    name: "brain",
    title: "Brain",
    kind: "spaceship",
    description: "Two lobes, side by side.",
    period: 3,
    speed: "c/3 orthogonal",
    discoverer: "David Bell",
    year: 1992,
  },
  "b3o9b3o$obob2o5b2obobo$obobo7bobobo$bob2ob2ob2ob2obo$5bobobobo$3bobobobobobo$2b2obobobobob2o$2b3o2bobo2b3o$2b2o2bo3bo2b2o$bo4b2ob2o4bo$bo13bo",
  { board: ["infinite", 35, 23], view: "tight" },
);

export const fly = /* @__PURE__ */ define(
  {
    name: "fly",
    title: "Fly",
    kind: "spaceship",
    description: "A large passenger, towed by a small ship.",
    period: 3,
    speed: "c/3 orthogonal",
    discoverer: "David Bell",
    year: 1992,
  },
  "2bo$bobo$bobo22bobo3bo$bo23b2obobo2bo$11b3o8bo9bo$2o9b2o2bob2o3bo2b4o$bobo9b4o2bobo2b2o4b2o$b2o8bo2bo3b3o5b3o$2bo7bo4bo2b2o2b2o2bo2bo$3bo2bo3bo4bo2b3obobo4b2o$7bob2o4bo2b4o5bo$4b2o3b2o4bo2b4o5bo$4bobo3bo4bo2b3obobo4b2o$3b2o5bo4bo2b2o2b2o2bo2bo$4bobo4bo2bo3b3o5b3o$5bo7b4o2bobo2b2o4b2o$11b2o2bob2o3bo2b4o$11b3o8bo9bo$25b2obobo2bo$26bobo3bo",
  { board: ["infinite", 58, 38], view: "tight" },
);

export const sidecar = /* @__PURE__ */ define(
  {
    name: "sidecar",
    title: "Sidecar",
    kind: "spaceship",
    description: "A few cells ride along beside a heavyweight spaceship.",
    period: 4,
    speed: "c/2 orthogonal",
    discoverer: "Hartmut Holzwart",
    year: 1992,
  },
  "bo$o5bo$o5bo$5obo2$4b2o$2bo4bo$bo$bo5bo$b6o",
  { board: ["infinite", 36, 24], view: "tight" },
);

export const x66 = /* @__PURE__ */ define(
  {
    name: "x66",
    title: "x66",
    kind: "spaceship",
    description: "No cell in or near it ever has more than six neighbors.",
    period: 4,
    speed: "c/2 orthogonal",
    discoverer: "Hartmut Holzwart",
    year: 1992,
  },
  "2bo$2o$o2b3o2bo$o4b3o$b3o2b2o2$b3o2b2o$o4b3o$o2b3o2bo$2o$2bo",
  { board: ["infinite", 31, 21], view: "tight" },
);

export const hivenudger = /* @__PURE__ */ define(
  {
    name: "hivenudger",
    title: "Hivenudger",
    kind: "spaceship",
    description: "Four lightweight spaceships push along what would become a beehive.",
    period: 4,
    speed: "c/2 orthogonal",
    discoverer: "Hartmut Holzwart",
    year: 1992,
  },
  "4o5bo2bo$o3bo3bo$o7bo3bo$bo2bo3b4o2$5b2o$5b2o$5b2o2$bo2bo3b4o$o7bo3bo$o3bo3bo$4o5bo2bo",
  { board: ["infinite", 37, 25], view: "tight" },
);

export const flotilla = /* @__PURE__ */ define(
  {
    name: "flotilla",
    title: "Flotilla",
    kind: "spaceship",
    description: "The middle ship is too long to survive alone, so two others escort it.",
    period: 4,
    speed: "c/2 orthogonal",
  },
  "4b4o$3b6o$2b2ob4o$3b2o2$11b2o$bo12bo$o$o13bo$14o3$4b4o$3b6o$2b2ob4o$3b2o",
  { board: ["infinite", 45, 30], view: "tight" },
);

export const hammerhead = /* @__PURE__ */ define(
  {
    name: "hammerhead",
    title: "Hammerhead",
    kind: "spaceship",
    description: "A broad front, carried between two middleweight spaceships.",
    period: 4,
    speed: "c/2 orthogonal",
  },
  "16bo$b2o11bo3bo$2ob3o7bo$b5o7bo4bo$2b5o5bob4o$6b3obob2o$6b3o4bo$6b3ob3o$10b2o$10b2o$6b3ob3o$6b3o4bo$6b3obob2o$2b5o5bob4o$b5o7bo4bo$2ob3o7bo$b2o11bo3bo$16bo",
  { board: ["infinite", 45, 30], view: "tight" },
);

export const quarter = /* @__PURE__ */ define(
  {
    name: "quarter",
    title: "Quarter",
    kind: "spaceship",
    description: "Twenty-five cells that keep pace with a glider.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Jason Summers",
    year: 2000,
    aliases: ["crab"],
  },
  "8b2o$7b2o$9bo$11b2o$10bo2$9bo2bo$b2o5b2o$2o5bo$2bo4bobo$4b2o2bo$4b2o",
  { board: ["infinite", 37, 24], view: "tight" },
);

export const orion = /* @__PURE__ */ define(
  {
    name: "orion",
    title: "Orion",
    kind: "spaceship",
    description: "A loose constellation that drifts along the diagonal.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Hartmut Holzwart",
    year: 1993,
  },
  "3b2o$3bobo$3bo$2obo$o4bo$ob2o6b3o$5b3o4b2o$6b3obobo$13bo$6bobo$5b2obo$6bo$4b2obo$7bo$5b2o",
  { board: ["infinite", 38, 25], view: "tight" },
);

export const b29 = /* @__PURE__ */ define(
  {
    name: "b29",
    title: "B29",
    kind: "spaceship",
    description: "A diagonal ship that gliders can build.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Hartmut Holzwart",
    year: 2004,
  },
  "7b3o$7bo$3o6bo$o6bobo$bo4b2ob4o$3b4ob5ob2o$4b2o7b2obo",
  { board: ["infinite", 35, 23], view: "tight" },
);

export const canadaGoose = /* @__PURE__ */ define(
  {
    name: "canada-goose",
    title: "Canada goose",
    kind: "spaceship",
    description: "A glider with a long body in tow.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Jason Summers",
    year: 1999,
  },
  "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o",
  { board: ["infinite", 37, 24], view: "tight" },
);

export const swan = /* @__PURE__ */ define(
  {
    name: "swan",
    title: "Swan",
    kind: "spaceship",
    description: "A diagonal ship that sheds sparks.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Tim Coe",
    year: 1996,
  },
  "bo10b2o$5o6b2o$o2b2o8bo7b2o$2b2obo5b2o6b3obo$11b2o3bob2o$5bobo6b2o$10b3obo4bo$7b3o3bo4bo$8bo7bo$8bo6bo2$11bo",
  { board: ["infinite", 40, 26], view: "tight" },
);

export const bigGlider = /* @__PURE__ */ define(
  {
    name: "big-glider",
    title: "Big glider",
    kind: "spaceship",
    description: "The first ship after the glider to travel diagonally.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Dean Hickerson",
    year: 1989,
  },
  "3b3o$3bo2b3o$4bobo$2o7bo$obo4bo2bo$o8b2o$b2o$bo2bo5bob2o$bo9b2obo$3bobo6b2o2bo$4b2obo4b2o3bo$8bo7bo$7b4o3bobo$7bob2o3b4o$8bo3b2obo$13b2o$9bob3o$10bo2bo",
  { board: ["infinite", 48, 32], view: "tight" },
);

export const enterprise = /* @__PURE__ */ define(
  {
    name: "enterprise",
    title: "Enterprise",
    kind: "spaceship",
    description: "Seventy-seven cells, going where gliders have gone before.",
    period: 4,
    speed: "c/4 diagonal",
    discoverer: "Dean Hickerson",
    year: 1993,
  },
  "7b3o$5bob2o$4b4o$3b2o5bo$2b3o2bobobo$b2o3bobo2bo$bobob5o$2obobo3bo$o8b2o$b2o2bo3bobo$4b2o2bob2o6bo$11b2o5b3o$12bo2b3o2bo$12bo2bo2b2o$13bob2o$12b2o$12b2o$11bo$12bobo$11bo2bo$13bo",
  { board: ["infinite", 49, 33], view: "tight" },
);

export const ship119P4H1V0 = /* @__PURE__ */ define(
  {
    name: "119p4h1v0",
    title: "119P4H1V0",
    kind: "spaceship",
    description: "The first ship to go straight at a quarter of the speed of light.",
    period: 4,
    speed: "c/4 orthogonal",
    discoverer: "Dean Hickerson",
    year: 1989,
  },
  "33bo$16bo15bobo$6bobo6bo5b2o8bo$6bo4bo4bob6o4b2o$6bob8o10bo2bob3o$9bo5bo7b4o4b3o$4b2o17b3obo$bo2b2o7b2o8b2o$bo2bo$o$bo2bo$bo2b2o7b2o8b2o$4b2o17b3obo$9bo5bo7b4o4b3o$6bob8o10bo2bob3o$6bo4bo4bob6o4b2o$6bobo6bo5b2o8bo$16bo15bobo$33bo",
  { board: ["infinite", 55, 37], view: "tight" },
);

export const nonMonotonicShip = /* @__PURE__ */ define(
  {
    name: "non-monotonic-ship",
    title: "Non-monotonic ship",
    kind: "spaceship",
    description: "Its front sometimes falls back, and yet it gets ahead.",
    period: 4,
    speed: "c/4 orthogonal",
    discoverer: "Hartmut Holzwart",
    year: 1992,
  },
  "10b2obo$6b3obob3o$2bobo10bo3b2o$2o4b2o5bo3b4o$2bob2o2bo4b3obo$8bo4bo$2bob2o2bo4b3obo$2o4b2o5bo3b4o$2bobo10bo3b2o$6b3obob3o$10b2obo",
  { board: ["infinite", 35, 23], view: "tight" },
);

export const ship44P5H2V0 = /* @__PURE__ */ define(
  {
    name: "44p5h2v0",
    title: "44P5H2V0",
    kind: "spaceship",
    description: "The first ship of its speed.",
    period: 5,
    speed: "2c/5 orthogonal",
    discoverer: "Dean Hickerson",
    year: 1991,
  },
  "4bo5bo$3b3o3b3o$2bo2bo3bo2bo$b3o7b3o$2bobo5bobo$4b2o3b2o$o4bo3bo4bo$5bo3bo$2o3bo3bo3b2o$2bo2bo3bo2bo$4bo5bo",
  { board: ["infinite", 35, 23], view: "tight" },
);

export const ship30P5H2V0 = /* @__PURE__ */ define(
  {
    name: "30p5h2v0",
    title: "30P5H2V0",
    kind: "spaceship",
    description: "Thirty cells that go two steps in five generations.",
    period: 5,
    speed: "2c/5 orthogonal",
    discoverer: "Paul Tooke",
    year: 2000,
  },
  "4bo$3b3o$2b2ob2o2$bobobobo2bo$2o3bo3b3o$2o3bo6bo$10bobo$8bobo$9bo2bo$12bo",
  { board: ["infinite", 35, 23], view: "tight" },
);

export const snail = /* @__PURE__ */ define(
  {
    name: "snail",
    title: "Snail",
    kind: "spaceship",
    description: "The first ship of its speed, and for a time the slowest to go straight.",
    period: 5,
    speed: "c/5 orthogonal",
    discoverer: "Tim Coe",
    year: 1996,
  },
  "bo$bo$o$b3o17b3o3b3o$b2obo9bo3bobo6b3o$2bo11b2obo7bo4b4o$6bo6bo3bobo3b2obo5b2o$3bo2bob3o3b2o9bo8b2obo$3b2obo5bo5bo17bo$9bob7o2$9bob7o$3b2obo5bo5bo17bo$3bo2bob3o3b2o9bo8b2obo$6bo6bo3bobo3b2obo5b2o$2bo11b2obo7bo4b4o$b2obo9bo3bobo6b3o$b3o17b3o3b3o$o$bo$bo",
  { board: ["infinite", 62, 41], view: "tight" },
);

export const spider = /* @__PURE__ */ define(
  {
    name: "spider",
    title: "Spider",
    kind: "spaceship",
    description: "Its legs throw sparks to both sides.",
    period: 5,
    speed: "c/5 orthogonal",
    discoverer: "David Bell",
    year: 1997,
  },
  "6bo3b3o5b3o3bo$3b2ob5ob2o3b2ob5ob2o$bob2obo5bobobobo5bob2obo$o3bobo3b5ob5o3bobo3bo$4b3o5b2o3b2o5b3o$bo2bob3o13b3obo2bo$3bo23bo",
  { board: ["infinite", 47, 31], view: "tight" },
);

export const ship58P5H1V1 = /* @__PURE__ */ define(
  {
    name: "58p5h1v1",
    title: "58P5H1V1",
    kind: "spaceship",
    description: "A diagonal ship a little slower than the glider.",
    period: 5,
    speed: "c/5 diagonal",
    discoverer: "Matthias Merzenich",
    year: 2010,
  },
  "20b2o$20b2o$19bo2bo$16b2obo2bo$22bo$14b2o3bo2bo$14b2o5bo$15bob5o$16bo3$13b3o$13bo$11b2o$5b2o4bo$5b3o3bo$3bo4bo$3bo3bo$7bo$2b2obobo$2o5bo$2o4b2o$2b4o",
  { board: ["infinite", 55, 37], view: "tight" },
);

export const dragon = /* @__PURE__ */ define(
  {
    name: "dragon",
    title: "Dragon",
    kind: "spaceship",
    description: "The first ship of its speed.",
    period: 6,
    speed: "c/6 orthogonal",
    discoverer: "Paul Tooke",
    year: 2000,
  },
  "13bo2b2o6bo2b3o$5bo3b4ob6o4bo2b3o$b5o4bo4bo4b3o$o6b2obo6b2ob3o2bob3o$b5ob3o8b4o3bob3o$5bo2bo14bo$8b2o10b2ob2o$8b2o10b2ob2o$5bo2bo14bo$b5ob3o8b4o3bob3o$o6b2obo6b2ob3o2bob3o$b5o4bo4bo4b3o$5bo3b4ob6o4bo2b3o$13bo2b2o6bo2b3o",
  { board: ["infinite", 52, 34], view: "tight" },
);

export const ship56P6H1V0 = /* @__PURE__ */ define(
  {
    name: "56p6h1v0",
    title: "56P6H1V0",
    kind: "spaceship",
    description: "As slow as the dragon, with about half of its cells.",
    period: 6,
    speed: "c/6 orthogonal",
    discoverer: "Hartmut Holzwart",
    year: 2009,
  },
  "5b3o10b3o$3obo7b2o7bob3o$4bo3bo2bo2bo2bo3bo$4bo5bo4bo5bo$10b2o2b2o$7bo3bo2bo3bo$7bobo6bobo$8b10o$10bo4bo$8bo8bo$7bo10bo$8bo8bo",
  { board: ["infinite", 42, 28], view: "tight" },
);

export const seal = /* @__PURE__ */ define(
  {
    name: "seal",
    title: "Seal",
    kind: "spaceship",
    description: "The first diagonal ship of its speed.",
    period: 6,
    speed: "c/6 diagonal",
    discoverer: "Nicolay Beluchenko",
    year: 2005,
  },
  "3bo2b2o$b3obobobo$bo2b3o2b2o$o2b6obob3o$bo2b3obob5o$6bobobobo$obo3bobob5o$o2bobo2bob2o3bo$3bo2b2o7b3o$bo3b5ob3o2b2o$4bo9bo$2bobo9bo$4b2ob5o3bo$6bob3o2bo5b2o$6bo2bo3bob3ob2o$8b2o3b3obo2bo3bo$8b2o4b2ob4o3b3o$19bobo2bo$13bobo5b2o2b2o$13bo2bo5bob3o5bo$13bo3bo4b2o2bo3bo2bo$15b3o5b2o8bo$15bobo2bo2bo5b2o2bo$17bo2b2ob2obo2bo$16bo7bobo$17bo3b4o$18bo3bo2$23bo$22bobo$21b2o$21bobo$21b2o$23bo$22bo",
  { board: ["infinite", 82, 55], view: "tight" },
);

export const sirRobin = /* @__PURE__ */ define(
  {
    name: "sir-robin",
    title: "Sir Robin",
    kind: "spaceship",
    description: "It moves like a knight in chess: two cells one way and one the other.",
    period: 6,
    speed: "(2,1)c/6 oblique",
    discoverer: "Adam P. Goucher and Tomas Rokicki",
    year: 2018,
    aliases: ["knightship"],
  },
  "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o2bo$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo$11bobobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2bo$11bob3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$19b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$22b2o3bo$21bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4ob2o$17b3o4bo$24bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2obo2bo$24bobo2b2o$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo",
  { board: ["infinite", 179, 119], view: "tight" },
);

export const lobster = /* @__PURE__ */ define(
  {
    name: "lobster",
    title: "Lobster",
    kind: "spaceship",
    description: "Two gliders pull a tail that keeps holding them back.",
    period: 7,
    speed: "c/7 diagonal",
    discoverer: "Matthias Merzenich",
    year: 2011,
  },
  "12b3o$12bo$13bo2b2o$16b2o$12b2o$13b2o$12bo2bo2$14bo2bo$14bo3bo$15b3obo$20bo$2o2bobo13bo$obob2o13bo$o4bo2b2o13b2o$6bo3bo6b2o2b2o2bo$2b2o6bo6bo2bo$2b2o4bobo4b2o$9bo5bo3bo3bo$10bo2bo4b2o$11b2o3bo5bobo$15bo8b2o$15bo4bo$14bo3bo$14bo5b2o$15bo5bo",
  { board: ["infinite", 64, 42], view: "tight" },
);

export const fireship = /* @__PURE__ */ define(
  {
    name: "fireship",
    title: "Fireship",
    kind: "spaceship",
    description: "A copperhead with a tail of large sparks.",
    period: 10,
    speed: "c/10 orthogonal",
    discoverer: "Simon Ekström",
    year: 2016,
  },
  "4b2o$3b4o2$2b6o$3b4o2$2b2o2b2o$2obo2bob2o$3bo2bo3$4b2o$4b2o2$bobo2bobo$o2bo2bo2bo$o8bo$o8bo$2o6b2o$2b6o",
  { board: ["infinite", 52, 34], view: "tight" },
);

export const schickEngine = /* @__PURE__ */ define(
  {
    name: "schick-engine",
    title: "Schick engine",
    kind: "spaceship",
    description: "Two lightweight spaceships drag a large spark, from which puffers are made.",
    period: 12,
    speed: "c/2 orthogonal",
    discoverer: "Paul Schick",
    year: 1972,
  },
  "4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o",
  { board: ["infinite", 36, 25], view: "tight" },
);

export const coeShip = /* @__PURE__ */ define(
  {
    name: "coe-ship",
    title: "Coe ship",
    kind: "spaceship",
    description: "A ship with a pulsing tail, which has also turned up in a random soup.",
    period: 16,
    speed: "c/2 orthogonal",
    discoverer: "Tim Coe",
    year: 1995,
  },
  "4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2o",
  { board: ["infinite", 34, 23], view: "tight" },
);

export const ecologist = /* @__PURE__ */ define(
  {
    name: "ecologist",
    title: "Ecologist",
    kind: "spaceship",
    description: "The puffer train, with one more ship to clean up its smoke.",
    period: 20,
    speed: "c/2 orthogonal",
  },
  "4o5b2o$o3bo3b2ob2o$o8b4o$bo2bo5b2o2$5bo9b2o$3b3o8b5o$2bo3bo5bo4b2o$2bo4b5o5b2o$2b2obob4o4b2o$4bo3b2ob3o$5bobo3$4o$o3bo$o$bo2bo",
  { board: ["infinite", 47, 32], view: "tight" },
);

export const threeEngineCordership = /* @__PURE__ */ define(
  {
    name: "3-engine-cordership",
    title: "3-engine Cordership",
    kind: "spaceship",
    description: "Three switch engines that burn up each other's debris.",
    period: 96,
    speed: "c/12 diagonal",
    discoverer: "Paul Tooke",
    year: 2004,
  },
  "32b2obo$31b3obo6bobo$30bo4bobo4bo$31b2o6bobo3bo$32bo3bo2bo2b2o$35bob2o3bo$34bobo16b2o$34bobo16b2o7$61b2o$52b2o7b2o$39bo9bob4o$34bo3b5o5b2obo3b2o$33bobo7b2o4bo2b2ob2o$33bo7bob2o5b6o$34bo8b2o6bo$35bo3b4o$40b3o$24bobo9b2o$24bobobo6bobo$23bo2b2obo4b2o$24b2o3bobob2obo$24b2o3b2ob5o$28bob2o3b2o$27bobo$2b2obo$b3obo6bobo$o4bobo4bo$b2o6bobo3bo$2bo3bo2bo2b2o11bo$5bob2o3bo11b3o$4bobo17bo2bo$4bobo16bo4bo$24bo2$24bo2bo$25bobo2$21bo$20b3o$19b2ob2o$9bo8b2obo5bo$4bo3b5o4b2o6b2o$3bobo7b2o2b2o7b2o$3bo7bob2o$4bo8b2o$5bo3b4o$10b3o4$11b2o$11b2o",
  { board: ["infinite", 171, 114], view: "tight" },
);

export const twoEngineCordership = /* @__PURE__ */ define(
  {
    name: "2-engine-cordership",
    title: "2-engine Cordership",
    kind: "spaceship",
    description: "Two switch engines are enough, though it took 46 years to find out how.",
    period: 96,
    speed: "c/12 diagonal",
    discoverer: "Aidan F. Pierce",
    year: 2017,
  },
  "12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o21bo13b2o$2bo12b2o9b2o$3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2bo$2bo$bobo$o$bo2b2o$2bo3bo$4b2o$4bo7$6b2o$6b2o$19bo$19b3o$20b2o$20bo2$18b2obo$18b4o$20b2o",
  { board: ["infinite", 127, 85], view: "tight" },
);

export const suppressedLinePuffer = /* @__PURE__ */ define(
  {
    name: "suppressed-line-puffer",
    title: "Suppressed line puffer",
    kind: "spaceship",
    description: "Three cells at the back put out all of its smoke, and make it a ship.",
    period: 2,
    speed: "c/2 orthogonal",
    discoverer: "Hartmut Holzwart",
  },
  "12bo$10b2obo$10b2o3bo$8bo3b2obo5bo$8b4ob2o3b4o7bobo$6bo6bo4b3o5bobo2bo$6b7o3bo3bo4bo2bo$3bobo6b2o2bo3bobob2o4bo$2b9o5bo2b2o8bo$b2o14bob2ob4o3bo2bo$2o4b2obo10bo3bo2bobo$b2o4bo8b3o6bobobo2bo$9bo6b2o6bo4b2o$b2o4bo8b3o6bobobo2bo$2o4b2obo10bo3bo2bobo$b2o14bob2ob4o3bo2bo$2b9o5bo2b2o8bo$3bobo6b2o2bo3bobob2o4bo$6b7o3bo3bo4bo2bo$6bo6bo4b3o5bobo2bo$8b4ob2o3b4o7bobo$8bo3b2obo5bo$10b2o3bo$10b2obo$12bo",
  { board: ["infinite", 61, 41], view: "tight" },
);

export const spaghettiMonster = /* @__PURE__ */ define(
  {
    name: "spaghetti-monster",
    title: "Spaghetti monster",
    kind: "spaceship",
    description: "The first spaceship that was found to move three cells in seven generations.",
    period: 7,
    speed: "3c/7 orthogonal",
    discoverer: "Tim Coe",
    year: 2016,
  },
  "8b3o5b3o$8bobo5bobo$8bobo5bobo$6bob2o3bo3b2obo$6b2o4bobo4b2o$10b2obob2o$9bo7bo$9bobo3bobo$5b5o7b5o$4bo2bo11bo2bo$5bob3o7b3obo$7bob2o5b2obo$6b2obobo3bobob2o$6b3obo5bob3o2$10b2o3b2o$12bobo$9bo7bo$9b2o5b2o$6b2o11b2o$4bob2o11b2obo$4b2o2b2o7b2o2b2o$4bo2bo2bo5bo2bo2bo$5bo4bo5bo4bo$5bo2bo2bo3bo2bo2bo$2bo5bo9bo5bo$3bobo15bobo$7bo11bo$3bo3bobo7bobo3bo$3bo2bo3bo5bo3bo2bo$4b2o2b2o7b2o2b2o$8bo9bo2$8b5ob5o$bo6b2ob2ob2ob2o6bo$3o7bo5bo7b3o$o2b2o5bo5bo5b2o2bo$2bo3b5o5b5o3bo$7bob2o5b2obo$bo3bo15bo3bo$bob2o2bo11bo2b2obo$bob4o13b4obo$4bo17bo2$2bo21bo$bobo19bobo$o25bo$o3bo17bo3bo$5bo15bo$2o23b2o$2bo3bo2bo7bo2bo3bo$2bo3bobobo5bobobo3bo$2bo5bob2o3b2obo5bo$2bo3b2obo7bob2o3bo$6b2o11b2o$4bo17bo$3bo19bo$3bo4bo9bo4bo$2b2o3b2o9b2o3b2o$2b2o3bobo7bobo3b2o$2b2o3b2o3b3o3b2o3b2o$2b3o2b3obo3bob3o2b3o$6bob2obo3bob2obo$2b2o3b2obo5bob2o3b2o$3bob2o3bobobobo3b2obo$11bobobo$8bo9bo$8b3o5b3o$10b2obob2o$10b7o$8b3o5b3o$7b2obobobobob2o$6bo3bo5bo3bo$11b2ob2o$5bo2bobobobobobo2bo$6b4o7b4o$9bo7bo$9bo7bo$6b2obo2bobo2bob2o2$9b2o5b2o3$9bo7bo$9b3o3b3o$8bo2bo3bo2bo$9bo7bo$8bo2bo3bo2bo$11b2ob2o$12bobo$10bobobobo$9bo3bo3bo$9bo7bo$12bobo$7b2obo5bob2o$7b2o2bo3bo2b2o$7bo11bo$8bo9bo$6bobo9bobo$5b4o9b4o$5b2obobo5bobob2o$4bo2bo11bo2bo$9bobo3bobo$8b2obo3bob2o$4bo2bo3b2ob2o3bo2bo$9bo2bobo2bo$6bo2bob2ob2obo2bo$7bobobobobobobo$8b2o2bobo2b2o$9bobo3bobo$10b2o3b2o$7b2o9b2o$7b3o7b3o$7bobo7bobo$5b2o2bo7bo2b2o$5b2o13b2o$11bo3bo$6bo4bo3bo4bo$6b2o3bo3bo3b2o$7bo2bo5bo2bo$7b3o7b3o$6bobo9bobo$6b2o11b2o$6bobo4bo4bobo$6b2o4b3o4b2o$6b2o3bo3bo3b2o$5b3o4b3o4b3o$3b2o17b2o$2bo5b2o2bobo2b2o5bo2$2bo2bob3ob2ob2ob3obo2bo$8b3o5b3o$10b3ob3o$5bo4b2obob2o4bo$11bo3bo2$11b2ob2o",
  { board: ["infinite", 237, 159], view: "tight" },
);

export const dooDah = /* @__PURE__ */ define(
  {
    name: "doo-dah",
    title: "Doo-dah",
    kind: "spaceship",
    description: "A weekender pulls a tail that takes three times as long to repeat.",
    period: 21,
    speed: "2c/7 orthogonal",
    discoverer: "John Winston Garth",
    year: 2020,
  },
  "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o6$3b2o6b2o$2bob2o4b2obo$2bo2bo4bo2bo$3b3o4b3o$3b2o6b2o2$o14bo$o14bo$bo12bo$b2o10b2o$o14bo$b2o10b2o",
  { board: ["infinite", 72, 48], view: "tight" },
);
