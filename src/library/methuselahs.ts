import { define } from "./define.js";

export const stairstepHexomino = /* @__PURE__ */ define(
  {
    name: "stairstep-hexomino",
    title: "Stairstep hexomino",
    kind: "methuselah",
    description: "Six cells that tumble around, and end as the four blocks of a blockade.",
    lifespan: 63,
    aliases: ["lumps of muck"],
  },
  "2b2o$b2o$2o",
  { board: ["infinite", 28, 19], view: "fit", loop: 93 },
);

export const century = /* @__PURE__ */ define(
  {
    name: "century",
    title: "Century",
    kind: "methuselah",
    description: "Six cells that last just over a hundred generations.",
    lifespan: 103,
  },
  "2b2o$3o$bo",
  { board: ["infinite", 28, 19], view: "fit", loop: 133 },
);

export const herschel = /* @__PURE__ */ define(
  {
    name: "herschel",
    title: "Herschel",
    kind: "methuselah",
    description: "Seven cells that throw off gliders. Whole circuits are built to pass them along.",
    lifespan: 128,
  },
  "o$obo$3o$2bo",
  { board: ["infinite", 31, 20], view: "fit", loop: 158 },
);

export const glidersByTheDozen = /* @__PURE__ */ define(
  {
    name: "gliders-by-the-dozen",
    title: "Gliders by the dozen",
    kind: "methuselah",
    description: "Eight cells that do not last long, but send gliders away.",
    lifespan: 184,
  },
  "2o2bo$o3bo$o2b2o",
  { board: ["infinite", 29, 19], view: "fit", loop: 214 },
);

export const twoGliderMess = /* @__PURE__ */ define(
  {
    name: "2-glider-mess",
    title: "2-glider mess",
    kind: "methuselah",
    description: "Two gliders meet, and take over five hundred generations to clear up.",
    lifespan: 542,
  },
  "2bo$obo$b2o$11bo$9b2o$10b2o",
  { board: ["infinite", 34, 22], view: "fit", loop: 572 },
);

export const switchEngine = /* @__PURE__ */ define(
  {
    name: "switch-engine",
    title: "Switch engine",
    kind: "methuselah",
    description: "It copies itself along the diagonal, until its own smoke catches up with it.",
    lifespan: 3911,
    discoverer: "Charles Corderman",
    year: 1971,
  },
  "bobo$o$bo2bo$3b3o",
  { board: ["infinite", 30, 20], view: "fit", loop: 600 },
);

export const multumInParvo = /* @__PURE__ */ define(
  {
    name: "multum-in-parvo",
    title: "Multum in parvo",
    kind: "methuselah",
    description: "Much in little: seven cells that last for nearly four thousand generations.",
    lifespan: 3933,
    discoverer: "Charles Corderman",
  },
  "3b3o$2bo2bo$bo$o",
  { board: ["infinite", 30, 20], view: "fit", loop: 600 },
);

export const bunnies = /* @__PURE__ */ define(
  {
    name: "bunnies",
    title: "Bunnies",
    kind: "methuselah",
    description: "One generation later, these are the rabbits.",
    lifespan: 17332,
    discoverer: "Robert Wainwright and Andrew Trevorrow",
  },
  "o5bo$2bo3bo$2bo2bobo$bobo",
  { board: ["infinite", 30, 20], view: "fit", loop: 600 },
);

export const blom = /* @__PURE__ */ define(
  {
    name: "blom",
    title: "Blom",
    kind: "methuselah",
    description: "Thirteen cells that outlast the rabbits.",
    lifespan: 23314,
    discoverer: "Dean Hickerson",
    year: 2002,
  },
  "o10bo$b4o6bo$2b2o7bo$10bo$8bobo",
  { board: ["infinite", 32, 21], view: "fit", loop: 600 },
);

export const justyna = /* @__PURE__ */ define(
  {
    name: "justyna",
    title: "Justyna",
    kind: "methuselah",
    description: "Twenty cells, and more than 26,000 generations.",
    lifespan: 26458,
    discoverer: "Andrzej Okrasinski",
    year: 2004,
  },
  "17bo$16bo2bo$17b3o$17bo2bo2$2o16bo$bo16bo$18bo8$19b3o$11b3o",
  { board: ["infinite", 50, 33], view: "fit", loop: 600 },
);

export const iwona = /* @__PURE__ */ define(
  {
    name: "iwona",
    title: "Iwona",
    kind: "methuselah",
    description: "Nineteen cells that end as 3,091.",
    lifespan: 28786,
    discoverer: "Andrzej Okrasinski",
    year: 2004,
  },
  "14b3o6$2bo$3b2o$3bo14bo$18bo$18bo$19bo$18b2o$7b2o$8bo5$2o$bo",
  { board: ["infinite", 56, 37], view: "fit", loop: 600 },
);

export const lidka = /* @__PURE__ */ define(
  {
    name: "lidka",
    title: "Lidka",
    kind: "methuselah",
    description: "Fifteen cells that last for nearly 30,000 generations.",
    lifespan: 29053,
    discoverer: "Andrzej Okrasinski",
    year: 2005,
  },
  "10b3o$10bo$10bo3bo$11bo2bo$12b3o2$bo$obo$bo",
  { board: ["infinite", 37, 25], view: "fit", loop: 600 },
);

export const edna = /* @__PURE__ */ define(
  {
    name: "edna",
    title: "Edna",
    kind: "methuselah",
    description: "A soup of 20 by 20 cells that lasts for over 31,000 generations.",
    lifespan: 31192,
    discoverer: "Erik de Neve",
  },
  "2bo2bo2bo5bo4bo$2b2o4bo2bo2b2obo$b4ob2ob4obobobo$2obo5b2ob2o2b3o$8bo2bo2b3o$3ob2o3bo2bo2bo3bo$b4o5bo2b3o2b2o$obo2bo3bo5bobo$2obob2ob3obo$2bo2b2o5bobo2bobo$2o2bobob2o3bo2b2o$4bobo3bobo4b2o$bo2bobo4bo2b2o$3o3bo3bo4b4o$2ob2o6bo4bo2bo$5bo3bobo6b2o$6bo2bo5bobo$8bo2bo2bobo$2b4obo2bob2o5bo$ob2o2bo6b2ob3o",
  { board: ["infinite", 54, 36], view: "fit", loop: 600 },
);

export const methuselah52513M = /* @__PURE__ */ define(
  {
    name: "52513m",
    title: "52513M",
    kind: "methuselah",
    description:
      "A soup of 16 by 16 cells that is named for the number of generations that it lasts.",
    lifespan: 52513,
    discoverer: "Dylan Chen",
    year: 2021,
  },
  "3o2b2obob2ob3o$2obob3o4bobo$bo2bo2bobob3obo$2bo2b2o3bo2bo$2bo5bobo3b2o$o4b2o3b3obo$3b2o2bo2bobo2bo$2b4obo2bob2o$2ob2o2b2o5b2o$ob4obo4b3o$o3b4o2b3o$b10o2b3o$2o3bob3obob3o$b2ob6o3bobo$obo5b4obo$3obobob2o5bo",
  { board: ["infinite", 48, 32], view: "fit", loop: 600 },
);
