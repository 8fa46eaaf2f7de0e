import { define } from "./define.js";

export const aircraftCarrier = /* @__PURE__ */ define(
  {
    name: "aircraft-carrier",
    title: "Aircraft carrier",
    kind: "still-life",
    description: "Two hooks that never touch, yet each would turn into a block without the other.",
    aliases: ["carrier"],
  },
  "2o$o2bo$2b2o",
  { board: ["torus", 14, 9] },
);

export const barge = /* @__PURE__ */ define(
  {
    name: "barge",
    title: "Barge",
    kind: "still-life",
    description: "A tub, stretched by one step along the diagonal.",
  },
  "bo$obo$bobo$2bo",
  { board: ["torus", 12, 8] },
);

export const longBoat = /* @__PURE__ */ define(
  {
    name: "long-boat",
    title: "Long boat",
    kind: "still-life",
    description: "A boat with two more cells in its hull.",
  },
  "bo$obo$bobo$2b2o",
  { board: ["torus", 12, 8] },
);

export const longSnake = /* @__PURE__ */ define(
  {
    name: "long-snake",
    title: "Long snake",
    kind: "still-life",
    description: "A snake with one more cell in its middle.",
    aliases: ["python"],
  },
  "2o$obobo$3b2o",
  { board: ["torus", 13, 9] },
);

export const biBlock = /* @__PURE__ */ define(
  {
    name: "bi-block",
    title: "Bi-block",
    kind: "still-life",
    description: "Two blocks side by side. Neither needs the other, so a census counts two.",
  },
  "2ob2o$2ob2o",
  { board: ["torus", 13, 8] },
);

export const canoe = /* @__PURE__ */ define(
  {
    name: "canoe",
    title: "Canoe",
    kind: "still-life",
    description: "A thin diagonal with a hook at each end.",
    aliases: ["sinking ship"],
  },
  "3b2o$4bo$3bo$obo$2o",
  { board: ["torus", 13, 9] },
);

export const hookWithTail = /* @__PURE__ */ define(
  {
    name: "hook-with-tail",
    title: "Hook with tail",
    kind: "still-life",
    description: "Eight cells that went without a name for many years.",
  },
  "obo$2obo$3bo$3b2o",
  { board: ["torus", 13, 8] },
);

export const longBarge = /* @__PURE__ */ define(
  {
    name: "long-barge",
    title: "Long barge",
    kind: "still-life",
    description: "The third of a family that starts with the tub and has no end.",
  },
  "bo$obo$bobo$2bobo$3bo",
  { board: ["torus", 13, 9] },
);

export const longShip = /* @__PURE__ */ define(
  {
    name: "long-ship",
    title: "Long ship",
    kind: "still-life",
    description: "A ship with two more cells in its hull, and no more speed.",
  },
  "2o$obo$bobo$2b2o",
  { board: ["torus", 12, 8] },
);

export const mango = /* @__PURE__ */ define(
  {
    name: "mango",
    title: "Mango",
    kind: "still-life",
    description: "A slanted ring of eight. The acorn leaves one behind.",
  },
  "b2o$o2bo$bo2bo$2b2o",
  { board: ["torus", 13, 8] },
);

export const shillelagh = /* @__PURE__ */ define(
  {
    name: "shillelagh",
    title: "Shillelagh",
    kind: "still-life",
    description: "Eight cells, named after an Irish cudgel.",
  },
  "2o$o2b2o$b2obo",
  { board: ["torus", 13, 9] },
);

export const tubWithTail = /* @__PURE__ */ define(
  {
    name: "tub-with-tail",
    title: "Tub with tail",
    kind: "still-life",
    description:
      "A tub that carries the tail of an eater. With a block beside it, it eats gliders.",
  },
  "bo$obo$bobo$3bo$3b2o",
  { board: ["torus", 13, 9] },
);

export const cisBoatWithTail = /* @__PURE__ */ define(
  {
    name: "cis-boat-with-tail",
    title: "Cis-boat with tail",
    kind: "still-life",
    description: "A boat with a tail, in one of the two ways that it can wear one.",
  },
  "bo$obo$2obo$3bo$3b2o",
  { board: ["torus", 13, 9] },
);

export const transBoatWithTail = /* @__PURE__ */ define(
  {
    name: "trans-boat-with-tail",
    title: "Trans-boat with tail",
    kind: "still-life",
    description: "A boat with a tail, worn the other way.",
  },
  "2o$obo$bobo$3bo$3b2o",
  { board: ["torus", 13, 9] },
);

export const hat = /* @__PURE__ */ define(
  {
    name: "hat",
    title: "Hat",
    kind: "still-life",
    description: "Nine cells with a crown and a brim.",
    year: 1971,
  },
  "2bo$bobo$bobo$2ob2o",
  { board: ["torus", 13, 8] },
);

export const integralSign = /* @__PURE__ */ define(
  {
    name: "integral-sign",
    title: "Integral sign",
    kind: "still-life",
    description: "Nine cells in a long S, as in calculus.",
    aliases: ["integral"],
  },
  "3b2o$2bobo$2bo$obo$2o",
  { board: ["torus", 13, 9] },
);

export const beehiveWithTail = /* @__PURE__ */ define(
  {
    name: "beehive-with-tail",
    title: "Beehive with tail",
    kind: "still-life",
    description: "The six cells of a beehive, and four more for a tail.",
  },
  "b2o$o2bo$b2obo$4bo$4b2o",
  { board: ["torus", 14, 9] },
);

export const blockOnTable = /* @__PURE__ */ define(
  {
    name: "block-on-table",
    title: "Block on table",
    kind: "still-life",
    description: "The table alone would die. The block keeps cells from being born above it.",
  },
  "2b2o$2b2o2$4o$o2bo",
  { board: ["torus", 14, 9] },
);

export const boatTie = /* @__PURE__ */ define(
  {
    name: "boat-tie",
    title: "Boat-tie",
    kind: "still-life",
    description: "Two boats, bow to bow.",
  },
  "bo$obo$b2o$3b2o$3bobo$4bo",
  { board: ["torus", 16, 10] },
);

export const loop = /* @__PURE__ */ define(
  {
    name: "loop",
    title: "Loop",
    kind: "still-life",
    description: "Ten cells in an arch with two feet.",
  },
  "b2o$o2bo$bobo$2ob2o",
  { board: ["torus", 13, 8] },
);

export const elevener = /* @__PURE__ */ define(
  {
    name: "elevener",
    title: "Elevener",
    kind: "still-life",
    description: "It is named for its eleven cells.",
  },
  "2o$obo$2bo$2b3o$5bo$4b2o",
  { board: ["torus", 16, 10] },
);

export const honeycomb = /* @__PURE__ */ define(
  {
    name: "honeycomb",
    title: "Honeycomb",
    kind: "still-life",
    description: "Twelve cells packed like the cells of a hive.",
  },
  "2b2o$bo2bo$ob2obo$bo2bo$2b2o",
  { board: ["torus", 14, 9] },
);

export const shipTie = /* @__PURE__ */ define(
  {
    name: "ship-tie",
    title: "Ship-tie",
    kind: "still-life",
    description: "Two ships, end to end: half of a fleet.",
    aliases: ["half fleet"],
  },
  "2o$obo$b2o$3b2o$3bobo$4b2o",
  { board: ["torus", 16, 10] },
);

export const tableOnTable = /* @__PURE__ */ define(
  {
    name: "table-on-table",
    title: "Table on table",
    kind: "still-life",
    description: "Two shapes that would each die alone hold each other still.",
  },
  "o2bo$4o2$4o$o2bo",
  { board: ["torus", 14, 9] },
);

export const bigS = /* @__PURE__ */ define(
  {
    name: "big-s",
    title: "Big S",
    kind: "still-life",
    description: "Fourteen cells that spell one letter.",
  },
  "4b2o$3bo2bo$3bob2o$2obo$o2bo$b2o",
  { board: ["torus", 15, 10] },
);

export const biLoaf = /* @__PURE__ */ define(
  {
    name: "bi-loaf",
    title: "Bi-loaf",
    kind: "still-life",
    description: "Two loaves, crust to crust: half of a bakery.",
    aliases: ["half bakery"],
  },
  "bo$obo$o2bo$b2obo$3bobo$3bo2bo$4b2o",
  { board: ["torus", 17, 11] },
);

export const bookends = /* @__PURE__ */ define(
  {
    name: "bookends",
    title: "Bookends",
    kind: "still-life",
    description: "Two hooks that face each other across an empty line.",
  },
  "2o3b2o$obobobo$2bobo$b2ob2o",
  { board: ["torus", 13, 8] },
);

export const fourteener = /* @__PURE__ */ define(
  {
    name: "fourteener",
    title: "Fourteener",
    kind: "still-life",
    description: "It is named for its fourteen cells.",
  },
  "4b2o$2o2bobo$o5bo$b5o$3bo",
  { board: ["torus", 13, 9] },
);

export const paperclip = /* @__PURE__ */ define(
  {
    name: "paperclip",
    title: "Paperclip",
    kind: "still-life",
    description: "Fourteen cells, bent around twice.",
  },
  "2b2o$bo2bo$bob2o$2obo$o2bo$b2o",
  { board: ["torus", 15, 10] },
);

export const mooseAntlers = /* @__PURE__ */ define(
  {
    name: "moose-antlers",
    title: "Moose antlers",
    kind: "still-life",
    description: "Fifteen cells that branch to both sides.",
  },
  "2o5b2o$o7bo$b3ob3o$3bobo$4bo",
  { board: ["torus", 13, 9] },
);

export const biPond = /* @__PURE__ */ define(
  {
    name: "bi-pond",
    title: "Bi-pond",
    kind: "still-life",
    description: "Two ponds that touch at a corner.",
  },
  "b2o$o2bo$o2bo$b2ob2o$3bo2bo$3bo2bo$4b2o",
  { board: ["torus", 17, 11] },
);

export const scorpion = /* @__PURE__ */ define(
  {
    name: "scorpion",
    title: "Scorpion",
    kind: "still-life",
    description: "Sixteen cells, curled around like a sting.",
  },
  "3bo$b3o$o3b2o$obobobo$b2obobo$5bo",
  { board: ["torus", 15, 10] },
);

export const twinhat = /* @__PURE__ */ define(
  {
    name: "twinhat",
    title: "Twinhat",
    kind: "still-life",
    description: "Two hats that share a brim.",
  },
  "2bo3bo$bobobobo$bobobobo$2obobob2o$4bo",
  { board: ["torus", 13, 9] },
);

export const deadSparkCoil = /* @__PURE__ */ define(
  {
    name: "dead-spark-coil",
    title: "Dead spark coil",
    kind: "still-life",
    description: "A spark coil with nothing in its gap.",
  },
  "2o3b2o$obobobo$2bobo$obobobo$2o3b2o",
  { board: ["torus", 13, 9] },
);

export const spiral = /* @__PURE__ */ define(
  {
    name: "spiral",
    title: "Spiral",
    kind: "still-life",
    description: "Twenty cells that look the same after a quarter turn.",
    discoverer: "Robert Wainwright",
    year: 1971,
  },
  "2o4bo$bo2b3o$bobo$2bobo$3bobo$3o2bo$o4b2o",
  { board: ["torus", 17, 11] },
);

export const smallLake = /* @__PURE__ */ define(
  {
    name: "small-lake",
    title: "Small lake",
    kind: "still-life",
    description: "A shore of twenty cells around open water.",
  },
  "4bo$3bobo$3bobo$b2o3b2o$o7bo$b2o3b2o$3bobo$3bobo$4bo",
  { board: ["torus", 19, 13] },
);

export const fleet = /* @__PURE__ */ define(
  {
    name: "fleet",
    title: "Fleet",
    kind: "still-life",
    description: "Four ships, which often turn up in just this formation.",
  },
  "4b2o$4bobo$5b2o$7b2o$2o5bobo$obo5b2o$b2o$3b2o$3bobo$4b2o",
  { board: ["torus", 22, 14] },
);

export const honeyFarm = /* @__PURE__ */ define(
  {
    name: "honey-farm",
    title: "Honey farm",
    kind: "still-life",
    description: "Four beehives, which often turn up in just this formation.",
  },
  "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo",
  { board: ["torus", 25, 17] },
);

export const bakery = /* @__PURE__ */ define(
  {
    name: "bakery",
    title: "Bakery",
    kind: "still-life",
    description: "Four loaves, which often turn up in just this formation.",
  },
  "4b2o$3bo2bo$3bobo$b2obo3bo$o2bo3bobo$obo3bo2bo$bo3bob2o$4bobo$3bo2bo$4b2o",
  { board: ["torus", 22, 14] },
);

export const blockade = /* @__PURE__ */ define(
  {
    name: "blockade",
    title: "Blockade",
    kind: "still-life",
    description: "The four blocks that the stairstep hexomino ends as.",
  },
  "2o$2o3$b2o17b2o$b2o17b2o3$21b2o$21b2o",
  { board: ["torus", 27, 18] },
);

export const mickeyMouse = /* @__PURE__ */ define(
  {
    name: "mickey-mouse",
    title: "Mickey Mouse",
    kind: "still-life",
    description: "A still life with two ears, named by Mark Niemiec.",
  },
  "b2o4b2o$o2bo2bo2bo$o2b4o2bo$b2o4b2o$3b4o$3bo2bo$4b2o",
  { board: ["torus", 16, 11] },
);

export const triplePseudo = /* @__PURE__ */ define(
  {
    name: "triple-pseudo",
    title: "Triple pseudo",
    kind: "still-life",
    description: "It can be taken apart into three still lifes, but not into two.",
    discoverer: "Gabriel Nivasch",
    year: 2001,
  },
  "6b2o$2bobo2bo$bob2obo$bo4b2o$2ob2o$3b2ob2o$2o4bo$bob2obo$o2bobo$2o",
  { board: ["torus", 22, 14] },
);
