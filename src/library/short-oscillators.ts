// Oscillators with a period from 2 to 9.
import { define } from "./define.js";

export const bipole = /* @__PURE__ */ define(
  {
    name: "bipole",
    title: "Bipole",
    kind: "oscillator",
    description: "The shortest barberpole: a diagonal that flickers between two caps.",
    period: 2,
  },
  "2o$obo2$2bobo$3b2o",
  { board: ["torus", 13, 9] },
);

export const tripole = /* @__PURE__ */ define(
  {
    name: "tripole",
    title: "Tripole",
    kind: "oscillator",
    description: "The barberpole of length three.",
    period: 2,
  },
  "2o$obo2$2bobo$5bo$4b2o",
  { board: ["torus", 16, 10] },
);

export const quadpole = /* @__PURE__ */ define(
  {
    name: "quadpole",
    title: "Quadpole",
    kind: "oscillator",
    description: "A barberpole of length four. There is one of every length.",
    period: 2,
    aliases: ["barberpole"],
  },
  "2o$obo2$2bobo2$4bobo$5b2o",
  { board: ["torus", 17, 11] },
);

export const fox = /* @__PURE__ */ define(
  {
    name: "fox",
    title: "Fox",
    kind: "oscillator",
    description: "The smallest oscillator of period 2 that has no symmetry.",
    period: 2,
    discoverer: "Dave Buckingham",
    year: 1977,
  },
  "4bo$4bo$2bo2bo$2o$4bobo$2bobobo$6bo",
  { board: ["torus", 17, 11] },
);

export const phoenix = /* @__PURE__ */ define(
  {
    name: "phoenix",
    title: "Phoenix",
    kind: "oscillator",
    description: "Every one of its cells dies in every generation, and still it lives.",
    period: 2,
    discoverer: "The MIT group",
    year: 1971,
  },
  "4bo$2bobo$6bo$2o$6b2o$bo$3bobo$3bo",
  { board: ["torus", 18, 12] },
);

export const trafficLight = /* @__PURE__ */ define(
  {
    name: "traffic-light",
    title: "Traffic light",
    kind: "oscillator",
    description:
      "Four blinkers in a cross, one of the most common things that random cells leave behind.",
    period: 2,
  },
  "2b3o2$o5bo$o5bo$o5bo2$2b3o",
  { board: ["torus", 19, 13] },
);

export const byFlops = /* @__PURE__ */ define(
  {
    name: "by-flops",
    title: "By flops",
    kind: "oscillator",
    description: "Thirteen cells that flap back and forth.",
    period: 2,
    discoverer: "Robert Wainwright",
  },
  "3bo$bobo$5bo$5o$5bo$bobo$3bo",
  { board: ["torus", 16, 11] },
);

export const testTubeBaby = /* @__PURE__ */ define(
  {
    name: "test-tube-baby",
    title: "Test tube baby",
    kind: "oscillator",
    description: "A pair of cells that comes and goes in a glass.",
    period: 2,
  },
  "2o4b2o$obo2bobo$2bo2bo$2bo2bo$3b2o",
  { board: ["torus", 14, 9] },
);

export const quad = /* @__PURE__ */ define(
  {
    name: "quad",
    title: "Quad",
    kind: "oscillator",
    description: "Each generation is the mirror image of the last.",
    period: 2,
    discoverer: "Robert Kraus",
    year: 1971,
  },
  "2o2b2o$o2bobo$bo$4bo$obo2bo$2o2b2o",
  { board: ["torus", 16, 10] },
);

export const greatOnOff = /* @__PURE__ */ define(
  {
    name: "great-on-off",
    title: "Great on-off",
    kind: "oscillator",
    description: "Eighteen cells, with a few more that switch on and off.",
    period: 2,
  },
  "2b2o$bo2bo$bobo$2obo2bo$4b2obo$7bo$4b3o$4bo",
  { board: ["torus", 18, 12] },
);

export const sparkCoil = /* @__PURE__ */ define(
  {
    name: "spark-coil",
    title: "Spark coil",
    kind: "oscillator",
    description: "A spark jumps across the gap in every second generation.",
    period: 2,
    year: 1971,
  },
  "2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o",
  { board: ["torus", 14, 9] },
);

export const lightBulb = /* @__PURE__ */ define(
  {
    name: "light-bulb",
    title: "Light bulb",
    kind: "oscillator",
    description: "A steady socket with a flickering filament.",
    period: 2,
    year: 1971,
  },
  "b2obo$bob2o2$2b3o$bo3bo$bo3bo$2bobo$obobobo$2o3b2o",
  { board: ["torus", 19, 13] },
);

export const washingMachine = /* @__PURE__ */ define(
  {
    name: "washing-machine",
    title: "Washing machine",
    kind: "oscillator",
    description: "A small load that tumbles inside a ring.",
    period: 2,
    discoverer: "Robert Wainwright",
  },
  "b2ob2o$ob2o2bo$2o4bo$bo3bo$o4b2o$o2b2obo$b2ob2o",
  { board: ["torus", 17, 11] },
);

export const scrubber = /* @__PURE__ */ define(
  {
    name: "scrubber",
    title: "Scrubber",
    kind: "oscillator",
    description: "A closed box with something rubbing back and forth inside.",
    period: 2,
    year: 1971,
  },
  "4bo$2b3o$bo$bo2b3o$2obo3bo$3bo3bo$3bo3bob2o$4b3o2bo$9bo$6b3o$6bo",
  { board: ["torus", 23, 15] },
);

export const revolver = /* @__PURE__ */ define(
  {
    name: "revolver",
    title: "Revolver",
    kind: "oscillator",
    description: "A barrel of cells that turns between two fixed ends.",
    period: 2,
  },
  "o12bo$3o4bo3b3o$3bobobo2bo$2bo6bobo$2bobo6bo$3bo2bobobo$3o3bo4b3o$o12bo",
  { board: ["torus", 18, 12] },
);

export const glasses = /* @__PURE__ */ define(
  {
    name: "glasses",
    title: "Glasses",
    kind: "oscillator",
    description: "Two lenses that blink.",
    period: 2,
  },
  "4bo8bo$2b3o8b3o$bo14bo$bo2b3o4b3o2bo$2obo3bo2bo3bob2o$3bo3b4o3bo$3bo3bo2bo3bo$4b3o4b3o2$4b2obo2bob2o$4bob2o2b2obo",
  { board: ["torus", 22, 15] },
);

export const ringOfFire = /* @__PURE__ */ define(
  {
    name: "ring-of-fire",
    title: "Ring of fire",
    kind: "oscillator",
    description: "A whole ring of cells that flicker, each keeping the next alight.",
    period: 2,
    discoverer: "Dean Hickerson",
    year: 1992,
  },
  "16bo$14bobobo$12bobobobobo$10bobobobobobobo$8bobobo2b2obobobobo$6bobobobo6bo2bobobo$4bobobo2bo10bobobobo$5b2obo14bo2bobobo$3bo3bo18bob2o$4b3o20bo3bo$2bo25b3o$3b2o27bo$bo3bo24b2o$2b4o23bo3bo$o29b3o$b3o29bo$o3bo23b4o$2b2o24bo3bo$bo27b2o$3b3o25bo$2bo3bo20b3o$4b2obo18bo3bo$3bobobo2bo14bob2o$5bobobobo10bo2bobobo$7bobobo2bo6bobobobo$9bobobobob2o2bobobo$11bobobobobobobo$13bobobobobo$15bobobo$17bo",
  { board: ["torus", 52, 34] },
);

export const caterer = /* @__PURE__ */ define(
  {
    name: "caterer",
    title: "Caterer",
    kind: "oscillator",
    description: "With twelve cells, the smallest oscillator of period 3.",
    period: 3,
    discoverer: "Dean Hickerson",
    year: 1989,
  },
  "2bo$o3b4o$o3bo$o$3bo$b2o",
  { board: ["torus", 16, 10] },
);

export const jam = /* @__PURE__ */ define(
  {
    name: "jam",
    title: "Jam",
    kind: "oscillator",
    description: "A loaf with a flicker on it, and a cousin of the mold.",
    period: 3,
    discoverer: "Achim Flammenkamp",
    year: 1988,
  },
  "3b2o$2bo2bo$o2bobo$o3bo$o$3bo$b2o",
  { board: ["torus", 16, 11] },
);

export const twoEaters = /* @__PURE__ */ define(
  {
    name: "two-eaters",
    title: "Two eaters",
    kind: "oscillator",
    description: "Each takes a bite of the other, and both heal.",
    period: 3,
    discoverer: "Bill Gosper",
    year: 1971,
  },
  "2o$bo$bobo$2b2o$5b2o$5bobo$7bo$7b2o",
  { board: ["torus", 19, 12] },
);

export const candlefrobra = /* @__PURE__ */ define(
  {
    name: "candlefrobra",
    title: "Candlefrobra",
    kind: "oscillator",
    description: "Sixteen cells with a flame at one end.",
    period: 3,
    discoverer: "Robert Wainwright",
    year: 1984,
  },
  "5bo$bob2obob2o$obo3bob2o$bo4bo$5b2o",
  { board: ["torus", 14, 9] },
);

export const frenchKiss = /* @__PURE__ */ define(
  {
    name: "french-kiss",
    title: "French kiss",
    kind: "oscillator",
    description: "Two hooks, and a tangle between them.",
    period: 3,
    discoverer: "Robert Wainwright",
    year: 1971,
  },
  "o$3o$3bo$2bo2b2o$2bo4bo$3b2o2bo$6bo$7b3o$9bo",
  { board: ["torus", 20, 13] },
);

export const cross = /* @__PURE__ */ define(
  {
    name: "cross",
    title: "Cross",
    kind: "oscillator",
    description: "An outline that breathes. Larger ones can be made without end.",
    period: 3,
    discoverer: "Robert Wainwright",
    year: 1989,
  },
  "2b4o$2bo2bo$3o2b3o$o6bo$o6bo$3o2b3o$2bo2bo$2b4o",
  { board: ["torus", 22, 14] },
);

export const star = /* @__PURE__ */ define(
  {
    name: "star",
    title: "Star",
    kind: "oscillator",
    description: "It twinkles evenly on all four sides.",
    period: 3,
    discoverer: "Hartmut Holzwart",
    year: 1993,
  },
  "5bo$4b3o$2b3ob3o$2bo5bo$b2o5b2o$2o7b2o$b2o5b2o$2bo5bo$2b3ob3o$4b3o$5bo",
  { board: ["torus", 25, 17] },
);

export const pressureCooker = /* @__PURE__ */ define(
  {
    name: "pressure-cooker",
    title: "Pressure cooker",
    kind: "oscillator",
    description: "All that moves is shut inside a pot.",
    period: 3,
    discoverer: "The MIT group",
    year: 1971,
  },
  "5bo$4bobo$4bobo$3b2ob2o$obo5bobo$2obobobob2o$3bo3bo$3bo3bo$4b3o2$3bob2o$3b2obo",
  { board: ["torus", 25, 16] },
);

export const diamondRing = /* @__PURE__ */ define(
  {
    name: "diamond-ring",
    title: "Diamond ring",
    kind: "oscillator",
    description: "A glint in a still setting.",
    period: 3,
    discoverer: "Dave Buckingham",
    year: 1972,
  },
  "6bo$5bobo$4bobobo$4bo3bo$2b2o2bo2b2o$bo4bo4bo$obob2ob2obobo$bo4bo4bo$2b2o2bo2b2o$4bo3bo$4bobobo$5bobo$6bo",
  { board: ["torus", 25, 17] },
);

export const hustler = /* @__PURE__ */ define(
  {
    name: "hustler",
    title: "Hustler",
    kind: "oscillator",
    description: "A few cells bounce around inside a frame, as on a billiard table.",
    period: 3,
    discoverer: "Robert Wainwright",
    year: 1971,
  },
  "5b2o$5b2o2$3b4o$obo4bo$2obo3bo$3bo3bob2o$3bo4bobo$4b4o2$4b2o$4b2o",
  { board: ["torus", 25, 16] },
);

export const quasar = /* @__PURE__ */ define(
  {
    name: "quasar",
    title: "Quasar",
    kind: "oscillator",
    description: "The pulsar's big sister, built from the same quadrants.",
    period: 3,
    discoverer: "Robert Wainwright",
    year: 1971,
  },
  "10b3o3b3o2$8bo4bobo4bo$8bo4bobo4bo$8bo4bobo4bo$10b3o3b3o2$8b3o7b3o$2b3o2bo4bo3bo4bo2b3o$7bo4bo3bo4bo$o4bobo4bo3bo4bobo4bo$o4bo17bo4bo$o4bo2b3o7b3o2bo4bo$2b3o19b3o2$2b3o19b3o$o4bo2b3o7b3o2bo4bo$o4bo17bo4bo$o4bobo4bo3bo4bobo4bo$7bo4bo3bo4bo$2b3o2bo4bo3bo4bo2b3o$8b3o7b3o2$10b3o3b3o$8bo4bobo4bo$8bo4bobo4bo$8bo4bobo4bo2$10b3o3b3o",
  { board: ["torus", 53, 35] },
);

export const rumblingRiver = /* @__PURE__ */ define(
  {
    name: "rumbling-river",
    title: "Rumbling river",
    kind: "oscillator",
    description: "All of its motion is in a stream two cells wide.",
    period: 3,
    discoverer: "Dean Hickerson",
    year: 1994,
  },
  "14b2o6b2o6b2o3bob2o$4bo8bo2bo4bo2bo4bo2bo2b2obo$o2bobo4bo3b2o2bo3b2o2bo3bobo5bob2o$4obo2b6o2b6o2b6o2b6obobo$5bobo5bobo5bobo5bobo5bobo6b2o$2b2obobobobo3bobobo3bobobo3bobobo3bobo5bo$bo5bobo3bobobo3bobobo3bobobo3bobobobob2o$b2o6bobo5bobo5bobo5bobo5bobo$7bobob6o2b6o2b6o2b6o2bob4o$7b2obo5bobo3bo2b2o3bo2b2o3bo4bobo2bo$10bob2o2bo2bo4bo2bo4bo2bo8bo$10b2obo3b2o6b2o6b2o",
  { board: ["torus", 55, 36] },
);

export const mazing = /* @__PURE__ */ define(
  {
    name: "mazing",
    title: "Mazing",
    kind: "oscillator",
    description: "Its smallest phase has twelve cells, which ties with the mold for period 4.",
    period: 4,
    discoverer: "Dave Buckingham",
    year: 1973,
  },
  "3b2o$bobo$o5bo$bo3b2o2$3bobo$4bo",
  { board: ["torus", 19, 13] },
);

export const monogram = /* @__PURE__ */ define(
  {
    name: "monogram",
    title: "Monogram",
    kind: "oscillator",
    description: "A small flourish of interlaced lines.",
    period: 4,
    discoverer: "Dean Hickerson",
    year: 1989,
  },
  "2o3b2o$bobobo$b2ob2o$bobobo$2o3b2o",
  { board: ["torus", 17, 11] },
);

export const grayCounter = /* @__PURE__ */ define(
  {
    name: "gray-counter",
    title: "Gray counter",
    kind: "oscillator",
    description: "Its inside counts from 0 to 3 in Gray code.",
    period: 4,
    year: 1971,
  },
  "6bo$5bobo$4bobobo$bo2bo3bo2bo$obobo3bobobo$bo2bo3bo2bo$4bobobo$5bobo$6bo",
  { board: ["torus", 19, 13] },
);

export const mwEmulator = /* @__PURE__ */ define(
  {
    name: "mw-emulator",
    title: "MW emulator",
    kind: "oscillator",
    description: "It throws the spark of a middleweight spaceship, without going anywhere.",
    period: 4,
    discoverer: "Robert Wainwright",
    year: 1980,
    aliases: ["middleweight emulator"],
  },
  "7bo$2b2obo3bob2o$2bo9bo$3b2o5b2o$3o2b5o2b3o$o2bo7bo2bo$b2o9b2o",
  { board: ["torus", 19, 13] },
);

export const pinwheel = /* @__PURE__ */ define(
  {
    name: "pinwheel",
    title: "Pinwheel",
    kind: "oscillator",
    description: "Three cells go around inside a square that four blocks hold.",
    period: 4,
    discoverer: "Simon Norton",
    year: 1970,
  },
  "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o",
  { board: ["torus", 24, 16] },
);

export const clockIi = /* @__PURE__ */ define(
  {
    name: "clock-ii",
    title: "Clock II",
    kind: "oscillator",
    description: "The pinwheel's case, with another hand in it.",
    period: 4,
    aliases: ["clock 2"],
  },
  "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo2bobob2o$3bobo2bob2o$4b4o2$4b2o$4b2o",
  { board: ["torus", 24, 16] },
);

export const windmill = /* @__PURE__ */ define(
  {
    name: "windmill",
    title: "Windmill",
    kind: "oscillator",
    description: "Four sails around a hub.",
    period: 4,
    discoverer: "Dean Hickerson",
    year: 1989,
  },
  "11bo$9b2obo$7b2o$10b2o$7b3o2$3o$3b2o2b3ob2o$10b7o$b7o$5b2ob3o2b2o$15b3o2$8b3o$6b2o$9b2o$5bob2o$6bo",
  { board: ["torus", 34, 22] },
);

export const fountain = /* @__PURE__ */ define(
  {
    name: "fountain",
    title: "Fountain",
    kind: "oscillator",
    description: "It throws a spark well clear of itself, where other patterns can use it.",
    period: 4,
    discoverer: "Dean Hickerson",
    year: 1994,
  },
  "9bo2$3b2obo5bob2o$3bo5bo5bo$4b2ob2ob2ob2o2$6b2o3b2o$2o15b2o$o2bo3bobobo3bo2bo$b3ob9ob3o$4bo4bo4bo$3b2o9b2o$3bo11bo$5bo7bo$4b2o7b2o",
  { board: ["torus", 29, 19] },
);

export const achimsP4 = /* @__PURE__ */ define(
  {
    name: "achims-p4",
    title: "Achim's p4",
    kind: "oscillator",
    description: "A compact form of something that Dave Buckingham had found in 1976.",
    period: 4,
    discoverer: "Achim Flammenkamp",
    year: 1988,
  },
  "2b2o3b2o$bo2bobo2bo$bob2ob2obo$2o7b2o$2bobobobo$2o7b2o$bob2ob2obo$bo2bobo2bo$2b2o3b2o",
  { board: ["torus", 19, 13] },
);

export const pseudoBarberpole = /* @__PURE__ */ define(
  {
    name: "pseudo-barberpole",
    title: "Pseudo-barberpole",
    kind: "oscillator",
    description: "It looks like a barberpole, but takes five generations.",
    period: 5,
    discoverer: "Achim Flammenkamp",
    year: 1994,
  },
  "10b2o$11bo$9bo$7bobo2$5bobo2$3bobo2$2b2o$o$2o",
  { board: ["torus", 24, 16] },
);

export const fumarole = /* @__PURE__ */ define(
  {
    name: "fumarole",
    title: "Fumarole",
    kind: "oscillator",
    description: "A vent that puffs every five generations.",
    period: 5,
    discoverer: "Dean Hickerson",
    year: 1989,
  },
  "3b2o$bo4bo$bo4bo$bo4bo$2bo2bo$obo2bobo$2o4b2o",
  { board: ["torus", 16, 11] },
);

export const pentoad = /* @__PURE__ */ define(
  {
    name: "pentoad",
    title: "Pentoad",
    kind: "oscillator",
    description: "Six cells that two eaters keep in check.",
    period: 5,
    discoverer: "Bill Gosper",
    year: 1977,
  },
  "11b2o$11bo$9bobo$9b2o$5b2o$6bo$6bo$6b2o$2b2o$bobo$bo$2o",
  { board: ["torus", 25, 16] },
);

export const oneOhOne = /* @__PURE__ */ define(
  {
    name: "101",
    title: "101",
    kind: "oscillator",
    description: "One of its phases spells its own period in binary.",
    period: 5,
    discoverer: "Achim Flammenkamp",
    year: 1994,
  },
  "4b2o6b2o$3bobo6bobo$3bo10bo$2obo10bob2o$2obobo2b2o2bobob2o$3bobobo2bobobo$3bobobo2bobobo$2obobo2b2o2bobob2o$2obo10bob2o$3bo10bo$3bobo6bobo$4b2o6b2o",
  { board: ["torus", 24, 16] },
);

export const harbor = /* @__PURE__ */ define(
  {
    name: "harbor",
    title: "Harbor",
    kind: "oscillator",
    description: "Sixty-four cells around an active center.",
    period: 5,
    discoverer: "Dave Buckingham",
    year: 1978,
    aliases: ["harbour"],
  },
  "5b2o3b2o$5bobobobo$6bo3bo2$5b2o3b2o$2o2bobo3bobo2b2o$obob2o5b2obobo$bo13bo2$bo13bo$obob2o5b2obobo$2o2bobo3bobo2b2o$5b2o3b2o2$6bo3bo$5bobobobo$5b2o3b2o",
  { board: ["torus", 31, 21] },
);

export const toaster = /* @__PURE__ */ define(
  {
    name: "toaster",
    title: "Toaster",
    kind: "oscillator",
    description: "Something pops out of it every five generations.",
    period: 5,
    discoverer: "Dean Hickerson",
    year: 1992,
  },
  "4bo6b2o$3bobob2o2bo$3bobobobobo$2b2obo3bob2o$o3b2obob2o3bo$3bo7bo$3bo7bo$o3b2obob2o3bo$2b2obo3bob2o$3bobobobobo$3bobob2o2bo$4bo6b2o",
  { board: ["torus", 25, 16] },
);

export const statorlessP5 = /* @__PURE__ */ define(
  {
    name: "statorless-p5",
    title: "Statorless p5",
    kind: "oscillator",
    description: "Not one of its cells stays alive for a whole period.",
    period: 5,
    discoverer: "Josh Ball",
    year: 2016,
  },
  "o13bo$b2o9b2o$o4b2ob2o4bo$2obo7bob2o$bobo2bobo2bobo$2bobo5bobo$2b3o5b3o$2b3o5b3o$2bobo5bobo$bobo2bobo2bobo$2obo7bob2o$o4b2ob2o4bo$b2o9b2o$o13bo",
  { board: ["torus", 27, 18] },
);

export const hwVolcano = /* @__PURE__ */ define(
  {
    name: "hw-volcano",
    title: "HW volcano",
    kind: "oscillator",
    description: "A large oscillator that exists to throw out a spark of two cells.",
    period: 5,
    discoverer: "Dean Hickerson",
    year: 1995,
    aliases: ["heavyweight volcano"],
  },
  "9bo$8bobo$6b3obo$5bo4b2obo$5bob2o3b2o6b2o$4b2obob2o9bobo$9bob5o6bo2bob2o$2bob2ob2obo5bo4b2obob2obo$5b2o5b4o8bo4bo$o3bobo2bo3bobo4b2obob4ob2o$o3bobo2b2obob2ob2o4bobo4bobo$5b2o3b3ob2obob3obo2b3o3bo$2bob2ob2ob2o13bobo2bobob2o$11bo6bobobobo2b2obobobo$4b2obobob2o6b2obobobo3bobobo$5bob2obo2bo7bob2o2b4ob2o$5bo4bobo8bo3b2o$4b2o4b2o8b2o3bo2bo$27b2o",
  { board: ["torus", 40, 27] },
);

export const unix = /* @__PURE__ */ define(
  {
    name: "unix",
    title: "Unix",
    kind: "oscillator",
    description: "Two blocks gnaw at a long barge, which keeps growing back.",
    period: 6,
    discoverer: "Dave Buckingham",
    year: 1976,
  },
  "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o",
  { board: ["torus", 22, 14] },
);

export const aForAll = /* @__PURE__ */ define(
  {
    name: "a-for-all",
    title: "A for all",
    kind: "oscillator",
    description: "A round little oscillator of 28 cells.",
    period: 6,
    discoverer: "Dean Hickerson",
    year: 1993,
  },
  "4b2o$3bo2bo$3b4o$bobo2bobo$o8bo$o8bo$bobo2bobo$3b4o$3bo2bo$4b2o",
  { board: ["torus", 22, 14] },
);

export const rats = /* @__PURE__ */ define(
  {
    name: "rats",
    title: "$rats",
    kind: "oscillator",
    description: "Read its name backward.",
    period: 6,
    discoverer: "Dave Buckingham",
    year: 1972,
    aliases: ["rats"],
  },
  "5b2o$6bo$4bo$2obob4o$2obo5bobo$3bo2b3ob2o$3bo4bo$4b3obo$7bo$6bo$6b2o",
  { board: ["torus", 22, 15] },
);

export const sombreros = /* @__PURE__ */ define(
  {
    name: "sombreros",
    title: "Sombreros",
    kind: "oscillator",
    description: "Push its halves three cells closer, and the period drops to 4.",
    period: 6,
    discoverer: "Dave Buckingham",
    year: 1972,
  },
  "3b2o8b2o$3bobo6bobo$5bo6bo$3bob2o4b2obo$b3o10b3o$o3bobo4bobo3bo$b3o10b3o$3bob2o4b2obo$5bo6bo$3bobo6bobo$3b2o8b2o",
  { board: ["torus", 22, 15] },
);

export const burloaferimeter = /* @__PURE__ */ define(
  {
    name: "burloaferimeter",
    title: "Burloaferimeter",
    kind: "oscillator",
    description: "A few cells stir in a still casing, and repeat every seven generations.",
    period: 7,
    discoverer: "Dave Buckingham",
    year: 1972,
  },
  "4b2o$5bo$4bo$3bob3o$3bobo2bo$2obo3bobo$2obo4bo$4b4o2$4b2o$4b2o",
  { board: ["torus", 22, 15] },
);

export const airforce = /* @__PURE__ */ define(
  {
    name: "airforce",
    title: "Airforce",
    kind: "oscillator",
    description: "The moving part of the burloaferimeter, twice.",
    period: 7,
    discoverer: "Dave Buckingham",
    year: 1972,
  },
  "7bo$6bobo$7bo2$5b5o$4bo5bob2o$3bob2o3bob2o$3bobo2bobo$2obo3b2obo$2obo5bo$4b5o2$6bo$5bobo$6bo",
  { board: ["torus", 28, 19] },
);

export const blocker = /* @__PURE__ */ define(
  {
    name: "blocker",
    title: "Blocker",
    kind: "oscillator",
    description: "Fifteen cells, of which a block is four.",
    period: 8,
    discoverer: "Robert Wainwright",
  },
  "6bobo$5bo$2o2bo4bo$2obo2bob2o$4b2o",
  { board: ["torus", 16, 11] },
);

export const smiley = /* @__PURE__ */ define(
  {
    name: "smiley",
    title: "Smiley",
    kind: "oscillator",
    description: "Step through it to find the face.",
    period: 8,
    discoverer: "Achim Flammenkamp",
    year: 1994,
  },
  "2obob2o$3bo$o5bo$b5o3$3ob3o",
  { board: ["torus", 19, 13] },
);

export const cauldron = /* @__PURE__ */ define(
  {
    name: "cauldron",
    title: "Cauldron",
    kind: "oscillator",
    description: "It bubbles inside, and its walls never move.",
    period: 8,
    discoverer: "Don Woods and Robert Wainwright",
    year: 1971,
  },
  "5bo$4bobo$5bo2$3b5o$obo5bobo$2obo3bob2o$3bo3bo$3bo3bo$4b3o2$4b2obo$4bob2o",
  { board: ["torus", 25, 17] },
);

export const hertzOscillator = /* @__PURE__ */ define(
  {
    name: "hertz-oscillator",
    title: "Hertz oscillator",
    kind: "oscillator",
    description: "A signal goes back and forth in a box.",
    period: 8,
    discoverer: "Conway's group",
    year: 1970,
  },
  "3b2obo$3bob2o2$4b3o$3bobobob2o$3bo3bob2o$2obo3bo$2obo3bo$4b3o2$4b2obo$4bob2o",
  { board: ["torus", 25, 16] },
);

export const roteightor = /* @__PURE__ */ define(
  {
    name: "roteightor",
    title: "Roteightor",
    kind: "oscillator",
    description: "Four eaters turn something around in eight generations.",
    period: 8,
    discoverer: "Robert Wainwright",
    year: 1972,
  },
  "bo$b3o8b2o$4bo7bo$3b2o5bobo$10b2o2$5b3o$5bo2bo$5bo$2b2o2bo3bo$bobo6bo$bo7bo$2o8b3o$12bo",
  { board: ["torus", 28, 18] },
);

export const bottle = /* @__PURE__ */ define(
  {
    name: "bottle",
    title: "Bottle",
    kind: "oscillator",
    description: "Hollow enough to hold a ship, which doubles its period.",
    period: 8,
    discoverer: "Achim Flammenkamp",
    year: 1994,
  },
  "4b2o6b2o$3bo2bo4bo2bo$3bobo6bobo$b2o2b3o2b3o2b2o$o6bo2bo6bo$ob2o10b2obo$bobo10bobo$3b2o8b2o3$3b2o8b2o$bobo10bobo$ob2o10b2obo$o6bo2bo6bo$b2o2b3o2b3o2b2o$3bobo6bobo$3bo2bo4bo2bo$4b2o6b2o",
  { board: ["torus", 34, 22] },
);

export const workerBee = /* @__PURE__ */ define(
  {
    name: "worker-bee",
    title: "Worker bee",
    kind: "oscillator",
    description: "A row of cells that four eaters keep trimming.",
    period: 9,
    discoverer: "Dave Buckingham",
    year: 1972,
  },
  "2o12b2o$bo12bo$bobo8bobo$2b2o8b2o2$5b6o2$2b2o8b2o$bobo8bobo$bo12bo$2o12b2o",
  { board: ["torus", 22, 15] },
);

export const snacker = /* @__PURE__ */ define(
  {
    name: "snacker",
    title: "Snacker",
    kind: "oscillator",
    description: "A pentadecathlon that eaters hurry along, from fifteen generations to nine.",
    period: 9,
    discoverer: "Mark Niemiec",
    year: 1972,
  },
  "2o16b2o$bo16bo$bobo12bobo$2b2o12b2o$7bo4bo$5b2ob4ob2o$7bo4bo$2b2o12b2o$bobo12bobo$bo16bo$2o16b2o",
  { board: ["torus", 24, 17] },
);
