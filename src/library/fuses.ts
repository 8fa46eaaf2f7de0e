import { define } from "./define.js";

export const harvester = /* @__PURE__ */ define(
  {
    name: "harvester",
    title: "Harvester",
    kind: "fuse",
    description: "The first fuse in print. It burns a diagonal line, and leaves blocks.",
    lifespan: 17,
    discoverer: "David Poyner",
  },
  "16b2o$15bobo$14bo$13bo$12bo$11bo$10bo$9bo$8bo$7bo$6bo$5bo$5o$4o$ob2o",
  { board: ["margin", 38, 25], loop: 22 },
);

export const baker = /* @__PURE__ */ define(
  {
    name: "baker",
    title: "Baker",
    kind: "fuse",
    description: "A diagonal line that burns at the speed of light.",
    lifespan: 16,
    discoverer: "Keith McClelland",
  },
  "14b2o$13bobo$12bo$11bo$10bo$9bo$8bo$7bo$6bo$5bo$4bo$3bo$3o$bo",
  { board: ["margin", 36, 24], loop: 21 },
);

export const boatMaker = /* @__PURE__ */ define(
  {
    name: "boat-maker",
    title: "Boat maker",
    kind: "fuse",
    description: "A fuse that drops boats as it burns.",
    lifespan: 25,
  },
  "16b2o$15bobo$14bo$13bo$12bo$11bo$10bo$9bo$8bo$7bo$6bo$5bo$5o$4bo$4bo$4bo$4bo",
  { board: ["margin", 46, 31], loop: 30 },
);

export const beaconMaker = /* @__PURE__ */ define(
  {
    name: "beacon-maker",
    title: "Beacon maker",
    kind: "fuse",
    description: "A fuse that drops beacons as it burns.",
    lifespan: 25,
  },
  "14b2o$13bobo$12bo$11bo$10bo$9bo$8bo$7bo$6bo$5bo$4bo$3bo$3o$2bo$2bo",
  { board: ["margin", 38, 25], loop: 30 },
);

export const washerwoman = /* @__PURE__ */ define(
  {
    name: "washerwoman",
    title: "Washerwoman",
    kind: "fuse",
    description: "A row of tubs, which burns at two thirds of the speed of light.",
    lifespan: 208,
    discoverer: "Earl Abbe",
    year: 1971,
  },
  "o$2o4bo5bo5bo5bo5bo5bo5bo5bo5bo$3o2bobo3bobo3bobo3bobo3bobo3bobo3bobo3bobo3bobo$2o4bo5bo5bo5bo5bo5bo5bo5bo5bo$o",
  { board: ["margin", 98, 65], loop: 228 },
);

export const cow = /* @__PURE__ */ define(
  {
    name: "cow",
    title: "Cow",
    kind: "fuse",
    description: "A thick wick that burns straight along at the speed of light.",
  },
  "2o7b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o$2o4bob3o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o3b2o$4b2obo49bobo$4b2o3b49o$4b2obo50bo$2o4bob3o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o$2o7b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o2b2o",
  { board: ["margin", 68, 45], loop: 40 },
);
