import { define } from "./define.js";

export const justFriendsGlider = /* @__PURE__ */ define(
  {
    name: "just-friends-glider",
    title: "Just Friends glider",
    kind: "other-rule",
    description:
      "Three cells that travel, under a rule in which two neighbors give birth unless they touch.",
    rule: "B2-a/S12",
    period: 6,
    speed: "c/6 diagonal",
  },
  "2o2$bo",
  { board: ["infinite", 20, 13] },
);

export const tlifeShip = /* @__PURE__ */ define(
  {
    name: "tlife-ship",
    title: "T ship",
    kind: "other-rule",
    description:
      "The four cells that make a traffic light under Conway's rule fly away under tlife.",
    rule: "B3/S2-i34q",
    period: 5,
    speed: "c/5 orthogonal",
  },
  "bo$2o$bo",
  { board: ["infinite", 22, 15] },
);

export const sierpinskiBuilder = /* @__PURE__ */ define(
  {
    name: "sierpinski-builder",
    title: "Sierpinski builder",
    kind: "other-rule",
    description: "Six cells that draw two Sierpinski triangles.",
    rule: "B3/S23-a4ei6",
    discoverer: "Daniel R. Collazo",
  },
  "b2o$obo$b2o",
  { board: ["infinite", 35, 23], view: "fit", loop: 480 },
);

export const pulsarsInATube = /* @__PURE__ */ define(
  {
    name: "pulsars-in-a-tube",
    title: "Pulsars in a tube",
    kind: "other-rule",
    description:
      "A ring around a tube, with one cell more, becomes a wave that runs at the speed of light and leaves pulsars behind.",
    rule: "B3/S23:T0,17",
    discoverer: "Tony Smith",
  },
  "bo$bo$bo$bo$bo$bo$bo$bo$2o$bo$bo$bo$bo$bo$bo$bo$bo",
  { board: ["tube", 90, 17], loop: 400 },
);
