import { define } from "./define.js";

export const stairstepHexomino = /* @__PURE__ */ define(
  {
    name: "stairstep-hexomino",
    title: "Stairstep hexomino",
    kind: "methuselah",
    description: "Six cells that tumble about, and end as the four blocks of a blockade.",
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
