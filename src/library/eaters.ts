import { define } from "./define.js";

export const eaterAtWork = /* @__PURE__ */ define(
  {
    name: "eater-at-work",
    title: "Eater at work",
    kind: "eater",
    description: "Whatever it swallows, the eater is whole again a moment later.",
    lifespan: 43,
    aliases: ["fishhook"],
  },
  "27b2o$27bo$2bo22bobo$o3bo9bo10b2o$5bo9bo$o4bo5bo3bo5b3o$b5o6b4o7bo$22bo",
  { board: ["margin", 35, 24], loop: 63 },
);

export const eater2 = /* @__PURE__ */ define(
  {
    name: "eater-2",
    title: "Eater 2",
    kind: "eater",
    description: "It is slower to recover than the eater, but takes gliders on more than one lane.",
    lifespan: 47,
    discoverer: "Dave Buckingham",
  },
  "bo$2bo$3o2$4bo$5bo$3b3o2$7bo$8bo$6b3o2$10bo$11bo5b2o$9b3o6bo$13b2obo$13b2ob2o2$13b2ob2o$14bobo$14bobo$15bo",
  { board: ["margin", 43, 28], loop: 67 },
);

export const eater3 = /* @__PURE__ */ define(
  {
    name: "eater-3",
    title: "Eater 3",
    kind: "eater",
    description:
      "Its loaf is flipped over when it destroys something, and the other cells flip it back.",
    discoverer: "Dave Buckingham",
  },
  "9b2o$4b2o2bo2bo$bo2bo4bobo$obobo5bo$bo2bob2o$4bo2bo$5bo4bo$6b5o2$8bo$7bobo$8bo",
  { board: ["torus", 24, 16] },
);

export const eater4 = /* @__PURE__ */ define(
  {
    name: "eater-4",
    title: "Eater 4",
    kind: "eater",
    description:
      "It cannot eat gliders, but four of its cells grow back after biting other things.",
    discoverer: "Dave Buckingham",
    year: 1971,
  },
  "3b2o$3bo$2obo$o2b2o$b2o4bo$3b5o$3bo4b2o$4b2o2bo$6bobo$6bobobo2bo$7b2ob4o$9bo$9bobo$10b2o",
  { board: ["torus", 28, 18] },
);

export const eater5 = /* @__PURE__ */ define(
  {
    name: "eater-5",
    title: "Eater 5",
    kind: "eater",
    description: "Three forms of an eater that takes gliders from two directions.",
    lifespan: 24,
    aliases: ["TWIT"],
  },
  "bo9bo9bo$2bo9bo9bo$3o7b3o7b3o2$6bo9bo9bo$5bo9bo9bo$5b3o7b3o7b3o2$10b2o$6bo3b2o4bo3b2o4bo3b2o$5bobo7bobo3bo3bobo3bo$4bobo7bobo3bo4b2o3bo$4bo9bo4bo9bo$3b2o8b2o5b3o2b5obo$22bo2bo4bobo$27bo2bobo$26b2o3bo",
  { board: ["margin", 39, 27], loop: 44 },
);

export const eater7x9 = /* @__PURE__ */ define(
  {
    name: "7x9-eater",
    title: "7x9 eater",
    kind: "eater",
    description: "It fits into corners where other eaters do not.",
    lifespan: 24,
  },
  "bo$2bo$3o2$6bo$5bo$5b3o3$6bo3b2o$5bobo3bo$5b2o3bo$9bo$5b5obo$5bo4b2o$6b3o$8bob2o$9bobo",
  { board: ["margin", 36, 24], loop: 44 },
);

export const sidesnagger = /* @__PURE__ */ define(
  {
    name: "sidesnagger",
    title: "Sidesnagger",
    kind: "eater",
    description: "A few small still lifes that together catch gliders from two sides.",
    lifespan: 53,
    discoverer: "Chris Cain",
    year: 2015,
  },
  "2bo$obo$b2o4$9bo$8bo$8b3o3$9bo$8bobo$7bo2bo3b2o$8b2o4b2o$4bo$3bobo$3b2o$9b2o$9b2o",
  { board: ["margin", 40, 26], loop: 73 },
);

export const sparkingEaters = /* @__PURE__ */ define(
  {
    name: "sparking-eaters",
    title: "Sparking eaters",
    kind: "eater",
    description: "Each throws out a single cell as it swallows.",
    lifespan: 18,
    discoverer: "Dean Hickerson",
    year: 1998,
  },
  "2bo9b2o8bo10b2o$obo8b2o7bobo10bobo$b2o10bo7b2o10bo$4b2o2b2o15b2o2b2o$bo3bo2b2o12bo3bo2b2o$b4o13b2o2b4o$18bo$b2o16b5o$b2o21bo$21b3o$21bo",
  { board: ["margin", 42, 29], loop: 38 },
);

export const boatBit = /* @__PURE__ */ define(
  {
    name: "boat-bit",
    title: "Boat-bit",
    kind: "eater",
    description: "One glider becomes a boat, and the next takes it away: a bit of memory.",
    lifespan: 47,
  },
  "6bo$7bo$5b3o8$16bo$14bobo$10b2o3b2o$11b2o$10bo10bob2o$21b2obo6$bo$b2o$obo",
  { board: ["margin", 45, 30], loop: 67 },
);
