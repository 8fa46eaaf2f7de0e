import { define } from "./define.js";

export const snark = /* @__PURE__ */ define(
  {
    name: "snark",
    title: "Snark",
    kind: "reflector",
    description:
      "Still lifes that turn a glider by 90 degrees, and are ready again after 43 generations.",
    lifespan: 55,
    discoverer: "Mike Playle",
    year: 2013,
  },
  "6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$bobo5b2o$2b2o7$12b2o$3b2o7bo$2bobo8b3o$4bo10bo",
  { board: ["margin", 53, 35], loop: 105 },
);

export const buckaroo = /* @__PURE__ */ define(
  {
    name: "buckaroo",
    title: "Buckaroo",
    kind: "reflector",
    description: "A queen bee shuttle whose spark turns a glider by 90 degrees.",
    lifespan: 12,
    discoverer: "Dave Buckingham",
  },
  "2bo$obo$b2o$11bo$9bobo$8bobo$7bo2bo11b2o$8bobo11b2o$3b2o4bobo$2bobo6bo$2bo$b2o",
  { board: ["margin", 36, 24], loop: 62 },
);

export const pdPairReflector = /* @__PURE__ */ define(
  {
    name: "pd-pair-reflector",
    title: "PD-pair reflector",
    kind: "reflector",
    description: "Two pentadecathlons turn a glider between their sparks.",
    lifespan: 24,
    discoverer: "Mark Niemiec",
    year: 1996,
  },
  "14b3o2$13bo3bo$13bo3bo2$14b3o3$14b3o2$13bo3bo$13bo3bo$20bo$14b3o3bobo$20b2o2$o2bob2obo2bo$4ob2ob4o$o2bob2obo2bo",
  { board: ["margin", 55, 37], loop: 74 },
);

export const period8Bouncer = /* @__PURE__ */ define(
  {
    name: "period-8-bouncer",
    title: "Period 8 bouncer",
    kind: "reflector",
    description: "A figure eight and three still lifes turn a glider.",
    lifespan: 34,
    discoverer: "Noam Elkies",
    year: 1998,
  },
  "16bo$15bo$15b3o4$10bo$9bo$9b3o2$13b2o$9b2o2b2o$8bobo$9bo$5bo$4bobo4b2o$3bo3bo3bo$2bo3bo5b3o$bo3bo8bo$o3bo$bobo$2bo",
  { board: ["margin", 54, 36], loop: 84 },
);

export const period4Bumper = /* @__PURE__ */ define(
  {
    name: "period-4-bumper",
    title: "Period 4 bumper",
    kind: "reflector",
    description: "An oscillator of period 4 helps a glider around the corner.",
    lifespan: 69,
  },
  "21bo$21bobo$21b2o7$12bo$12bobo$12b2o2$4b2o4b2o$3bo2bo2bo2bo$10bobo$11bo$2bo2bo$2bob2o9b2o$3bob3o7bo$3o3bobo7b3o$o7bo9bo$8b2o",
  { board: ["margin", 52, 35], loop: 119 },
);

export const ccSemiSnark = /* @__PURE__ */ define(
  {
    name: "cc-semi-snark",
    title: "CC semi-Snark",
    kind: "reflector",
    description: "It turns every second glider, and swallows the others.",
    lifespan: 65,
    discoverer: "Sergei Petrov",
    year: 2013,
  },
  "6bo10b2o$7b2o8bo$6b2o7bobo$15b2o$10bo$2o9b2o$2o8b2o3$17b2o$10b2o5b2o$10b2o2$5bo$4bobo$4b2o6b2o$12bo$13b3o$15bo",
  { board: ["margin", 49, 33], loop: 115 },
);

export const boojumReflector = /* @__PURE__ */ define(
  {
    name: "boojum-reflector",
    title: "Boojum reflector",
    kind: "reflector",
    description: "It sends a glider back the way that it came, and won two prizes for that.",
    lifespan: 226,
    discoverer: "Dave Greene",
    year: 2001,
  },
  "4bobo6b2o$5b2o6b2o$5bo7$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo39bo$bo40b2o$2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$28bobo$29bo",
  { board: ["margin", 66, 44], loop: 276 },
);

export const rectifier = /* @__PURE__ */ define(
  {
    name: "rectifier",
    title: "Rectifier",
    kind: "reflector",
    description: "It does the boojum's job, and is ready again after 106 generations.",
    lifespan: 182,
    discoverer: "Adam P. Goucher",
    year: 2009,
  },
  "2bo$obo$b2o2$14bo$13bobo$13bobo$14bo12$23b2o$23b2o2$5b2o$4bobo$4bo$3b2o$34b2o$33bo2bo2b2o$33bobo4bo$14b2o18bo5bob2o$13bobo21b2obobo$13bo23bo2bo2bo$12b2o20bo4bo2b2o$34b5o2$36b2obo$36bob2o$28b3o$28bo$29bo",
  { board: ["margin", 78, 52], loop: 232 },
);

export const silverReflector = /* @__PURE__ */ define(
  {
    name: "silver-reflector",
    title: "Silver reflector",
    kind: "reflector",
    description:
      "How a glider was turned with still lifes before the Snark: slowly, by way of a Herschel.",
    lifespan: 513,
    discoverer: "Stephen Silver",
    year: 1998,
  },
  "8bo13bo$6bobo11b3o$7b2o10bo$19b2o$4b2o$5bo$5bobo$6b2o10bo$17bobo$17bobo$18bo4b2o$6b2o15bobo$5bobo17bo$5bo19b2o$4b2o6$15b2o$15b2o9$3b2o$4bo$4bobo$5b2o12$6b2o15b2o$6b2o15bobo$25bo$25b2o6$19bo$17b3o$16bo$16b2o19b2o$20b2o16bo$21bo16bobo$19bo19b2o$19b2o3$60b2o$60b2o2$22b2o$3b2o17b2o$3b2o3$2b2o$3bo$3o12b2o$o14bo$16b3o$18bo2$50b2o$50b2o",
  { board: ["margin", 140, 93], loop: 563 },
);

export const kickbackReaction = /* @__PURE__ */ define(
  {
    name: "kickback-reaction",
    title: "Kickback reaction",
    kind: "reflector",
    description: "One glider sends another back, and is used up in doing so.",
    lifespan: 10,
  },
  "5bo$6b2o$b2o2b2o$obo$2bo",
  { board: ["margin", 26, 17], loop: 26 },
);
