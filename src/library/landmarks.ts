import { define } from "./define.js";

export const gardenOfEden = /* @__PURE__ */ define(
  {
    name: "garden-of-eden",
    title: "Garden of Eden",
    kind: "landmark",
    description: "No pattern turns into this one. It can only ever be generation 0.",
    lifespan: 23,
    discoverer: "Nicolay Beluchenko",
    year: 2006,
    aliases: ["orphan"],
  },
  "2bob3o$2obob5obo$obob2obobo$b4obob3o$obob2ob3obo$b3ob2obobo$2bo3b3o2bo$bob2obobobo$3ob4obobo$2ob4o3bo$bobob2o2bo$b2obo2b2obo",
  { board: ["margin", 36, 24], loop: 3 },
);

export const cheshireCat = /* @__PURE__ */ define(
  {
    name: "cheshire-cat",
    title: "Cheshire cat",
    kind: "landmark",
    description: "The cat fades until only its grin is left, and then a paw print.",
    lifespan: 7,
    discoverer: "C. R. Tompkins",
  },
  "bo2bo$b4o$o4bo$ob2obo$o4bo$b4o",
  { board: ["margin", 22, 14], loop: 12 },
);

export const tTetromino = /* @__PURE__ */ define(
  {
    name: "t-tetromino",
    title: "T-tetromino",
    kind: "landmark",
    description: "Four cells that become a traffic light.",
    lifespan: 9,
  },
  "3o$bo",
  { board: ["margin", 21, 14], loop: 14 },
);

export const diamond4812 = /* @__PURE__ */ define(
  {
    name: "4-8-12-diamond",
    title: "4-8-12 diamond",
    kind: "landmark",
    description: "Thirty-six cells that turn into gliders, and nothing else.",
    lifespan: 15,
  },
  "4b4o2$2b8o2$12o2$2b8o2$4b4o",
  { board: ["margin", 28, 19], loop: 22 },
);

export const gliderSynthesis = /* @__PURE__ */ define(
  {
    name: "glider-synthesis",
    title: "Glider synthesis",
    kind: "landmark",
    description:
      "Three gliders collide, and make a pentadecathlon. Far larger things are built this way.",
    lifespan: 13,
  },
  "6bo$6bobo$6b2o2$3o$2bo$bo5b2o$8b2o$7bo",
  { board: ["margin", 22, 15], loop: 18 },
);

export const blockPusher = /* @__PURE__ */ define(
  {
    name: "block-pusher",
    title: "Block pusher",
    kind: "landmark",
    description: "Three gliders move a block by one cell, which is how a Life computer can count.",
    lifespan: 68,
  },
  "19bobo$19b2o$20bo4$3bo$2bo$2b3o5$2o3bo$2o3bobo$5b2o",
  { board: ["margin", 48, 32], loop: 88 },
);

export const fastForwardForceField = /* @__PURE__ */ define(
  {
    name: "fast-forward-force-field",
    title: "Fast Forward Force Field",
    kind: "landmark",
    description: "A spaceship seems to jump ahead faster than light. It is a trick.",
    lifespan: 28,
    discoverer: "Dieter Leithner",
    year: 1994,
  },
  "7bo6bo$8bo6b2o$2b2o2b3o5b2o$2ob2o$4o9bo$b2o9b2o$12bobo",
  { board: ["margin", 53, 35], loop: 32 },
);

export const herschelConduitR64 = /* @__PURE__ */ define(
  {
    name: "herschel-conduit-r64",
    title: "Herschel conduit R64",
    kind: "landmark",
    description: "Still lifes steer a Herschel round a corner in 64 generations.",
    discoverer: "Dave Buckingham",
    year: 1995,
  },
  "10b2o$10b2o5b2o$17b2o3$15b2o$15b2o$21b2o$21b2o4$bo$bobo$b3o$3bo4$3b2ob2o$2bobobobo$2bobo2bo$b2obo8b3o$o3b2o7bo$bobo2bobo3b2o$2ob2o2b2o",
  { board: ["margin", 51, 34], loop: 70 },
);

export const almostKnightship = /* @__PURE__ */ define(
  {
    name: "almost-knightship",
    title: "Almost knightship",
    kind: "landmark",
    description: "After six generations it has moved like a knight, but two cells are wrong.",
    discoverer: "Eugene Langvagen",
    year: 2004,
  },
  "4b3o$3b2o2b2o$2bo2b3ob2o$b3o$3b2o4b2o$2obo$2o2b3o$4b2obo$2ob3o$bo3bob2o$5bob2o$o3bo4bo$o3bo2b3ob2o$o$bobo2bo$5bo5b2o$6bob2o$6b2o2bo$11bo",
  { board: ["margin", 41, 27], loop: 12 },
);
