import { define } from "./define.js";

// In these cells "p" is state 2, "q" state 3, and so on.
const BRIANS_BRAIN = "/2/3";
const STAR_WARS = "345/2/4";

export const brainShip = /* @__PURE__ */ define(
  {
    name: "brain-ship",
    title: "Brian's Brain ship",
    kind: "other-rule",
    description:
      "Two live cells, pushed on at the speed of light by the two that are dying behind them.",
    rule: BRIANS_BRAIN,
    period: 1,
    speed: "c orthogonal",
  },
  "po$po",
  { board: ["infinite", 20, 13] },
);

export const brainButterfly = /* @__PURE__ */ define(
  {
    name: "brain-butterfly",
    title: "Brian's Brain butterfly",
    kind: "other-rule",
    description:
      "Six cells that flutter along a diagonal, in a rule where nearly all else flies straight.",
    rule: BRIANS_BRAIN,
    period: 4,
    speed: "c/4 diagonal",
  },
  "bo$pop$3bo$2bp",
  { board: ["infinite", 20, 13] },
);

export const starWarsShip = /* @__PURE__ */ define(
  {
    name: "star-wars-ship",
    title: "Star Wars ship",
    kind: "other-rule",
    description: "The most common ship of Star Wars, with a tail of two dying states.",
    rule: STAR_WARS,
    period: 1,
    speed: "c orthogonal",
  },
  "qpo$qpo",
  { board: ["infinite", 20, 13] },
);

export const starWarsOrbit = /* @__PURE__ */ define(
  {
    name: "star-wars-orbit",
    title: "Star Wars orbit",
    kind: "other-rule",
    description: "A spark that runs around a cross, which is the smallest still life of Star Wars.",
    rule: STAR_WARS,
    period: 12,
  },
  "bo$3oq$bobp$2bo",
  { board: ["torus", 18, 12] },
);

export const sawfish = /* @__PURE__ */ define(
  {
    name: "sawfish",
    title: "Sawfish",
    kind: "other-rule",
    description:
      "A puffer that swerves left and right, and sends switch engines off to both sides.",
    rule: "3458/37/4",
    discoverer: "Tony Smith",
  },
  "4bqo$4bp3o$bp3bq2o$q7o$b2oqo$4bo$3bq4o$3bpbq2o$4bp3o$4bqo",
  { board: ["infinite", 60, 40], view: "fit", loop: 600 },
);
