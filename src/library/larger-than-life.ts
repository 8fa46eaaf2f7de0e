import { define } from "./define.js";

const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

export const bug = /* @__PURE__ */ define(
  {
    name: "bug",
    title: "Bug",
    kind: "other-rule",
    description: "The most common ship of Bosco's Rule: a ring with a thick head and a thin tail.",
    rule: BOSCO,
    period: 6,
    speed: "5c/6 orthogonal",
  },
  "3b3o$2b6o$b9o$2o3b5o$o4b5o$o4b5o$2o3b5o$b9o$2b6o$3b3o",
  { board: ["infinite", 48, 32] },
);

export const diagonalBug = /* @__PURE__ */ define(
  {
    name: "diagonal-bug",
    title: "Diagonal bug",
    kind: "other-rule",
    description: "A bug that crawls along a diagonal.",
    rule: BOSCO,
    period: 16,
    speed: "c/2 diagonal",
  },
  "3b5o$2b6o$2b7o$b10o$b3o3b4o$3o4b4o$bo5b4o$b2o3b5o$2b2ob5o$3b5o$5bo",
  { board: ["infinite", 48, 32] },
);

export const bosco = /* @__PURE__ */ define(
  {
    name: "bosco",
    title: "Bosco",
    kind: "other-rule",
    description:
      "A bug that sets off, bursts, and comes out of the cloud going the other way. The rule is named after it.",
    rule: BOSCO,
    period: 166,
    discoverer: "Kellie Evans",
  },
  "3b4o$2b2ob4o$b2o3b4o$bo5b4o$2o5b4o$b2o3b5o$b9o$2b7o$2b6o$3b4o",
  { board: ["infinite", 108, 72] },
);

export const bugGun = /* @__PURE__ */ define(
  {
    name: "bug-gun",
    title: "Bug gun",
    kind: "other-rule",
    description: "The first gun of Bosco's Rule, made of four Boscos around a block.",
    rule: BOSCO,
    discoverer: "Dean Hickerson",
    year: 2000,
  },
  "4b2o15b3o$2b6o12b5o$b2o2b4o10b7o$2o3b5o9b8o$o5b4o8b4o2b4o$3o3b4o8b2o4b4o$10o7b2o6b3o$b8o9bo5b4o$b7o11bo3b5o$2b5o13b7o$4b2o15b3o32$19b6o$19b6o$19b6o$19b6o$19b6o$19b6o32$4b2o15b3o$2b5o13b7o$b7o11bo3b5o$b8o9bo5b4o$10o7b2o6b3o$3o3b4o8b2o4b4o$o5b4o8b4o2b4o$2o3b5o9b8o$b2o2b4o10b7o$2b6o12b5o$4b2o15b3o",
  { board: ["infinite", 180, 120], loop: 1000 },
);

export const jitterbug = /* @__PURE__ */ define(
  {
    name: "jitterbug",
    title: "Jitterbug",
    kind: "other-rule",
    description:
      "A bug of range 4 that darts up and down, and gets a little to the right each time.",
    rule: "R4,C0,M1,S24..38,B22..31,NM",
    period: 40,
    speed: "c/10 orthogonal",
    discoverer: "Dean Hickerson",
    year: 2001,
  },
  "b4o$o4bo$o4b2o$2o2b3o$7o$b4o$b4o$b4o",
  { board: ["infinite", 60, 40] },
);
