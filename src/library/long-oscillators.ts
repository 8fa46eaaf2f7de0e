// Oscillators with a period of 10 or more.
import { define } from "./define.js";

export const period10Oscillator = /* @__PURE__ */ define(
  {
    name: "period-10-oscillator",
    title: "37P10.1",
    kind: "oscillator",
    description: "It is named for its period and for the 37 cells of its smallest phase.",
    period: 10,
    discoverer: "Dean Hickerson",
  },
  "2b2o2bo2b2o$2bo7bo$3b2o3b2o$o5bo5bo$6ob6o$4bo3bo$2b2o5b2o$2bo7bo$3bo5bo$2b2o5b2o",
  { board: ["torus", 21, 14] },
);

export const rattlesnake = /* @__PURE__ */ define(
  {
    name: "rattlesnake",
    title: "Rattlesnake",
    kind: "oscillator",
    description: "Thirty-three cells with a prime period.",
    period: 11,
    discoverer: "Dean Hickerson",
    year: 2016,
  },
  "8b2o$8bo$9bo$8b2o4$5bo$5b2o$2obobob3o$ob2obobobo$6bo2b3o$7b2o3bo$9b3o$9bo",
  { board: ["torus", 29, 19] },
);

export const dinnerTable = /* @__PURE__ */ define(
  {
    name: "dinner-table",
    title: "Dinner table",
    kind: "oscillator",
    description: "Four eaters sit around one dish.",
    period: 12,
    discoverer: "Robert Wainwright",
    year: 1972,
  },
  "bo$b3o7b2o$4bo6bo$3b2o4bobo$9b2o2$5b3o$5b3o$2b2o$bobo4b2o$bo6bo$2o7b3o$11bo",
  { board: ["torus", 25, 17] },
);

export const bakersDozen = /* @__PURE__ */ define(
  {
    name: "bakers-dozen",
    title: "Baker's dozen",
    kind: "oscillator",
    description: "Two blocks and two caterers push a loaf around.",
    period: 12,
    discoverer: "Robert Wainwright",
    year: 1989,
  },
  "2o9b2o$4obo5b2o$obo2b3o$11bo$4b2o4bobo$4bo5bo2bo4bo$11b2o4b2o2$15b3o2bobo$10b2o5bob4o$10b2o9b2o",
  { board: ["torus", 29, 19] },
);

export const crown = /* @__PURE__ */ define(
  {
    name: "crown",
    title: "Crown",
    kind: "oscillator",
    description: "Oscillators of periods 3 and 4 together drive one of period 12.",
    period: 12,
    discoverer: "Noam Elkies",
    year: 1995,
  },
  "10bo$10bo6bo$3bo4bo3bo3b2o$3b2o4b3o$9b3o2b3o2bobo$bo2b3o9bob4o$obobo15b2o$o2bo$b2o8b2o$6b2obo4bob2o$6bo10bo$7b2o6b2o$4b3o2b6o2b3o$4bo2bo8bo2bo$5b2o10b2o",
  { board: ["torus", 28, 19] },
);

export const period13Oscillator = /* @__PURE__ */ define(
  {
    name: "period-13-oscillator",
    title: "Period 13 oscillator",
    kind: "oscillator",
    description: "A few cells repeat every thirteen generations in a small still casing.",
    period: 13,
  },
  "4b2ob2o$3bobobobo$3bo5bo$2obo5bob2o$obo2bobob2obo$3b2obobo$4bobobo$3bo2b2o$3b2o",
  { board: ["torus", 19, 13] },
);

export const karelsP15 = /* @__PURE__ */ define(
  {
    name: "karels-p15",
    title: "Karel's p15",
    kind: "oscillator",
    description: "A second oscillator lives on the spark of a pentadecathlon.",
    period: 15,
    discoverer: "Karel Suhajda",
    year: 2002,
  },
  "2bo4bo$2b6o$2bo4bo4$2b6o$bo6bo$o8bo$bo6bo$2b6o",
  { board: ["torus", 28, 19] },
);

export const loaflipflop = /* @__PURE__ */ define(
  {
    name: "loaflipflop",
    title: "Loaflipflop",
    kind: "oscillator",
    description: "Four pentadecathlons toss one loaf.",
    period: 15,
    discoverer: "Robert Wainwright",
    year: 1990,
  },
  "16bo$15b3o3$15b3o2$15bobo$15bobo2$15b3o3$15b3o$16bo2$bo2bob2obo2bo15b2o$2o2bo4bo2b2o3b2o7bo4bo$bo2bob2obo2bo3bo2bo5bo6bo$16bobo5bo8bo$17bo6bo8bo$24bo8bo$25bo6bo$26bo4bo$28b2o$18b3o$17bo3bo$16bo5bo2$15bo7bo$15bo7bo2$16bo5bo$17bo3bo$18b3o",
  { board: ["torus", 66, 44] },
);

export const achimsP16 = /* @__PURE__ */ define(
  {
    name: "achims-p16",
    title: "Achim's p16",
    kind: "oscillator",
    description: "Thirty-two cells that swirl like a small galaxy.",
    period: 16,
    discoverer: "Achim Flammenkamp",
    year: 1994,
  },
  "7b2o$7bobo$2bo4bob2o$b2o5bo$o2bo$3o2$10b3o$9bo2bo$4bo5b2o$2b2obo4bo$3bobo$4b2o",
  { board: ["torus", 29, 19] },
);

export const richsP16 = /* @__PURE__ */ define(
  {
    name: "richs-p16",
    title: "Rich's p16",
    kind: "oscillator",
    description: "It turned up in a computer's search of random soups.",
    period: 16,
    discoverer: "Rich Holmes",
    year: 2016,
  },
  "4bo3bo$2b2obobob2o$bo3bobo3bo$o3b2ob2o3bo$obo7bobo$bo9bo2$4b2ob2o$3bobobobo$4bo3bo",
  { board: ["torus", 27, 18] },
);

export const robsP16 = /* @__PURE__ */ define(
  {
    name: "robs-p16",
    title: "Rob's p16",
    kind: "oscillator",
    description: "An asymmetric oscillator that has only 21 cells in this phase.",
    period: 16,
    discoverer: "Rob Liston",
    year: 2020,
  },
  "5b2o$2bo2b2o$bo4bo$bo4bo$6bo$2obobo$2ob2o2$5b3o",
  { board: ["torus", 26, 17] },
);

export const shipInABottle = /* @__PURE__ */ define(
  {
    name: "ship-in-a-bottle",
    title: "Ship in a bottle",
    kind: "oscillator",
    description: "The bottle, with a ship inside.",
    period: 16,
    discoverer: "Bill Gosper",
    year: 1994,
  },
  "4b2o6b2o$3bo2bo4bo2bo$3bobo6bobo$b2o2b3o2b3o2b2o$o6bo2bo6bo$ob2o10b2obo$bobo10bobo$3b2o3b2o3b2o$7bobo$7b2o$3b2o8b2o$bobo10bobo$ob2o10b2obo$o6bo2bo6bo$b2o2b3o2b3o2b2o$3bobo6bobo$3bo2bo4bo2bo$4b2o6b2o",
  { board: ["torus", 34, 22] },
);

export const period17Oscillator = /* @__PURE__ */ define(
  {
    name: "period-17-oscillator",
    title: "Honey thieves",
    kind: "oscillator",
    description: "A honey farm starts to form, and four eaters restore it every 17 generations.",
    period: 17,
    discoverer: "Matthias Merzenich",
  },
  "o11bo$3o7b3o$3bo5bo$2b2o5b2o2$6b3o$5bo3bo$4bo5bo$5bo3bo$6b3o2$4b2o5b2o$5bo5bo$2b3o7b3o$2bo11bo",
  { board: ["torus", 29, 19] },
);

export const merzenichsP18 = /* @__PURE__ */ define(
  {
    name: "merzenichs-p18",
    title: "Merzenich's p18",
    kind: "oscillator",
    description: "Seventy-one cells that repeat every eighteen generations.",
    period: 18,
    discoverer: "Matthias Merzenich",
    year: 2011,
  },
  "3b2o$4bo$2bobob2o$bobobobo3b2o$bobo8bo$2obo8bob2o$3bob2o4b2obo$3bo10bo$2obobo5b3ob2o$o2bobobo2bo2bobo$2bo2bob4obo2bo$3b2obo4b2obo$6bo2bo3bo$6bobob3o$7b2obo",
  { board: ["torus", 29, 19] },
);

export const cribbage = /* @__PURE__ */ define(
  {
    name: "cribbage",
    title: "Cribbage",
    kind: "oscillator",
    description: "The first oscillator of period 19, found more than fifty years after the game.",
    period: 19,
    discoverer: "Mitchell Riley",
    year: 2023,
  },
  "4b2o$4bo$b2obo10bo$bo2b2o9b3o$3bo2bo11bo$bob3obo9b2o$obo4bo$o2b3o15bo$b2o2bo5bo8b2o7b2o$3b2o6bo16bobo$3bo7bo8bo7bo$bobo16bo6b2o$b2o7b2o8bo5bo2b2o$10bo15b3o2bo$24bo4bobo$13b2o9bob3obo$13bo11bo2bo$14b3o9b2o2bo$16bo10bob2o$27bo$26b2o",
  { board: ["torus", 38, 25] },
);

export const period20Oscillator = /* @__PURE__ */ define(
  {
    name: "period-20-oscillator",
    title: "P20 traffic light hassler",
    kind: "oscillator",
    description:
      "Sparks push the start of a traffic light one way in 10 generations, and back in 10.",
    period: 20,
    discoverer: "Noam Elkies",
    year: 1995,
  },
  "8b2o4bo4b2o$7bo2bobo3bobo2bo$7b3o9b3o$10b2o5b2o$9bo2b5o2bo$2o7b2o7b2o$obo26b2o$2b3o23bobo$bo3bo20b3o$b3o2bo2bo12b2obo3bo$6bob2o10bo5bob2o$b3o2bo2bo4b3o3bo5bo$bo3bo8bobo3bo5bob2o$2b3o9b3o5b2obo3bo$obo23b3o$2o14bo11bobo$11b2obo3bob2o7b2o$11bo9bo$12b2o5b2o$9b3o2b5o2b3o$9bo2bo7bo2bo$10b2o9b2o",
  { board: ["torus", 39, 26] },
);

export const period21Oscillator = /* @__PURE__ */ define(
  {
    name: "period-21-oscillator",
    title: "P21 honey farm hassler",
    kind: "oscillator",
    description: "Two honey farms start to form, and are restored every 21 generations.",
    period: 21,
  },
  "8b2o6bo$8bo6bobo$2o3b2obo7bo$o4bobo13b3o$b3obo14bo3bo$3bob2o12bo5bo$8b3o8bo5bo$7bo3bo7bo5bo$6bo5bo7bo3bo$6bo5bo8b3o$6bo5bo12b2obo$7bo3bo14bob3o$8b3o13bobo4bo$15bo7bob2o3b2o$14bobo6bo$15bo6b2o",
  { board: ["torus", 36, 24] },
);

export const beluchenkosP22 = /* @__PURE__ */ define(
  {
    name: "beluchenkos-p22",
    title: "Beluchenko's p22",
    kind: "oscillator",
    description: "Every one of its cells has the full period.",
    period: 22,
    discoverer: "Nicolay Beluchenko",
    year: 2009,
  },
  "11b2o$10bobo$2bo5bo4bo$2ob2o2b2obobo$o7bo3bo$bobo2$2b3o7bo$3bo7b3o2$12bobo$3bo3bo7bo$3bobob2o2b2ob2o$2bo4bo5bo$3bobo$3b2o",
  { board: ["torus", 34, 22] },
);

export const period24Oscillator = /* @__PURE__ */ define(
  {
    name: "period-24-oscillator",
    title: "P24 traffic light hassler",
    kind: "oscillator",
    description: "A traffic light starts to form, and is restored every 24 generations.",
    period: 24,
    discoverer: "Bill Gosper",
    year: 1994,
  },
  "11b2o$11b2obo$15bo$12bo$13bob2o$15b2o2$7b3o$7bobo$7b3o3$3b2o2b5o2b2o$3bobobo3bobobo$4b3o5b3o$8bobo$6bobobobo$2o4b7o4b2o$o2b2o4bo4b2o2bo$b3obo7bob3o$7b2ob2o$3b2o9b2o$3bo11bo$4bo9bo$3b2o9b2o",
  { board: ["torus", 49, 33] },
);

export const period25Oscillator = /* @__PURE__ */ define(
  {
    name: "period-25-oscillator",
    title: "P25 honey farm hassler",
    kind: "oscillator",
    description: "A honey farm starts to form, and is restored every 25 generations.",
    period: 25,
  },
  "12b2o$12bo$4b2o3b2obo$4bo4bobo$5b3obo$7bob2o2$2o17bo2b2o$o2b2o5b3o6b2o2bo$b2obo4bo3bo4b5o$5bo2bo5bo$5bo3bo3bo$b2obo5b3o5b5o$o2b2o14b2o2bo$2o17bo2b2o4$6b2o3b2o$6bobobobo$3b2obobobo$3bobobo3bo2b2o$7bob2o3bobo$6bobo7bo$6bobo7b2o$7bo",
  { board: ["torus", 46, 30] },
);

export const period26Oscillator = /* @__PURE__ */ define(
  {
    name: "period-26-oscillator",
    title: "P26 glider shuttle",
    kind: "oscillator",
    description:
      "Four honey farm reactions pass gliders around a loop, and need those gliders to repeat.",
    period: 26,
    discoverer: "Matthias Merzenich",
  },
  "32b2o$31bobo$26b2o2bo$26bo2bob2o$28b2obobo$32bo3$29b3o$28bo3bo$27bo5bo$27bo5bo$27bo5bo$28bo3bo2b2o$16bo12b3o3bobo$14b3o20bo$13bo23b2o$13b2o$19b3o$2o2bo5b3o8bo12bo$o2bobo3bo3bo6bo11bobo$bob2o3bo5bo18b2o$2bo5bo5bo$3b2o3bo5bo$4bo4bo3bo$2bo7b3o$2b2o45b2o$40b3o7bo$39bo3bo4bo$38bo5bo3b2o$38bo5bo5bo$18b2o18bo5bo3b2obo$18bobo11bo6bo3bo3bobo2bo$18bo12bo8b3o5bo2b2o$31b3o$38b2o$14b2o23bo$15bo20b3o$15bobo3b3o12bo$16b2o2bo3bo$19bo5bo$19bo5bo$19bo5bo$20bo3bo$21b3o3$20bo$19bobob2o$20b2obo2bo$22bo2b2o$19bobo$19b2o",
  { board: ["torus", 89, 59] },
);

export const period27Oscillator = /* @__PURE__ */ define(
  {
    name: "period-27-oscillator",
    title: "P27 traffic light hassler",
    kind: "oscillator",
    description: "Two traffic lights start to form, and are restored every 27 generations.",
    period: 27,
  },
  "4b2o$5bo14b2o$5bobo12bobob2o$6b2o14bobo$22bobo$22bobob2o$b2o7b3o7bobobo2bo$bobo6bobo8bo3b2o$3bo6b3o9b3o$3b3o9b3o6bo$b2o3bo8bobo6bobo$o2bobobo7b3o7b2o$2obobo$3bobo$3bobo14b2o$2b2obobo12bobo$6b2o14bo$22b2o",
  { board: ["torus", 34, 22] },
);

export const period28Oscillator = /* @__PURE__ */ define(
  {
    name: "period-28-oscillator",
    title: "P28 pre-pulsar shuttle",
    kind: "oscillator",
    description: "A pre-pulsar is pushed one way in 14 generations, and back in 14.",
    period: 28,
  },
  "7b2o$2o5b2o8bobo$bo14bo$bobo13bo2bo$2b2o13bobobo$6b3o3b3o3bo2bo$6bobo3bobo4b2o$6b3o3b3o3$2bo15bo$bobo13bobo$2bo15bo$8bo3bo$8bo3bo$3b2o3bo3bo3b2o$3b2o11b2o",
  { board: ["torus", 32, 21] },
);

export const period29Oscillator = /* @__PURE__ */ define(
  {
    name: "period-29-oscillator",
    title: "P29 pre-pulsar shuttle",
    kind: "oscillator",
    description: "A pre-pulsar is pushed one way in 15 generations, and back in 14.",
    period: 29,
  },
  "10b2o3b2o$9bo2bobo2bo$5b2o3b2o3b2o3b2o$5bo15bo$2b2obo15bob2o$o2bob2o13b2obo2bo$2obo5b3o3b3o5bob2o$3bo5bobo3bobo5bo$3b2o4b3o3b3o4b2o7$9bo7bo$8bobo5bobo$9bo7bo",
  { board: ["torus", 33, 22] },
);

export const eureka = /* @__PURE__ */ define(
  {
    name: "eureka",
    title: "Eureka",
    kind: "oscillator",
    description: "What would become a pulsar is bounced between tubs.",
    period: 30,
    discoverer: "Dave Buckingham",
    year: 1980,
  },
  "bo14bo$obo4bo7bobo$bo3b2ob2o6bo$7bo4$7bo$bo3b2ob2o6bo$obo4bo7bobo$bo14bo",
  { board: ["torus", 28, 19] },
);

export const hectic = /* @__PURE__ */ define(
  {
    name: "hectic",
    title: "Hectic",
    kind: "oscillator",
    description: "Several shuttles at once, with no time to rest.",
    period: 30,
    discoverer: "Robert Wainwright",
    year: 1984,
  },
  "22b2o$22b2o11$9bo10b2o3b2o$7bobo12b3o$6bobo12bo3bo$2o3bo2bo13bobo$2o4bobo14bo$7bobo6bobo$9bo6b2o$17bo3bo$21b2o6bo$20bobo6bobo$15bo14bobo4b2o$14bobo13bo2bo3b2o$13bo3bo12bobo$14b3o12bobo$12b2o3b2o10bo11$15b2o$15b2o",
  { board: ["torus", 65, 43] },
);

export const period31Oscillator = /* @__PURE__ */ define(
  {
    name: "period-31-oscillator",
    title: "P31 glider loop",
    kind: "oscillator",
    description: "Four honey farm reactions pass gliders around a loop.",
    period: 31,
  },
  "34b2o$34b2o$26b3o$25bo3bo$2o8bo13bo5bo$2o6b3o13bo5bo$7bo16bo5bo$7b2o5b2o9bo3bo2b2o$15b2o9b3o3bobo$14bo19bo$4b3o27b2o$3bo3bo$2bo5bo$3bo3bo$4b3o24bo$32b2o$31b2o8$8b2o$7b2o$9bo24b3o$33bo3bo$32bo5bo$33bo3bo$5b2o27b3o$6bo19bo$6bobo3b3o9b2o$7b2o2bo3bo9b2o5b2o$10bo5bo16bo$10bo5bo13b3o6b2o$10bo5bo13bo8b2o$11bo3bo$12b3o$5b2o$5b2o",
  { board: ["torus", 77, 51] },
);

export const gourmet = /* @__PURE__ */ define(
  {
    name: "gourmet",
    title: "Gourmet",
    kind: "oscillator",
    description: "A pi-heptomino is rotated again and again in a small enclosure.",
    period: 32,
    discoverer: "Dave Buckingham",
    year: 1978,
  },
  "10b2o$10bo$4b2ob2obo4b2o$2bo2bobobo5bo$2b2o4bo8bo$16b2o2$16b2o$o9b3o2bobo$3o7bobo3bo$3bo6bobo4b3o$2bobo14bo$2b2o2$2b2o$2bo8bo4b2o$4bo5bobobo2bo$3b2o4bob2ob2o$9bo$8b2o",
  { board: ["torus", 36, 24] },
);

export const popover = /* @__PURE__ */ define(
  {
    name: "popover",
    title: "Popover",
    kind: "oscillator",
    description: "A relative of the gourmet, with a larger enclosure.",
    period: 32,
    discoverer: "Robert Wainwright",
    year: 1984,
  },
  "21bo$21bo$21b3o$13b2o7b2o$13b2o2b3o2b2o$19b3o$19b3o$14b2o$2b3o8bo2bo$2b3o8bobo$3o2b2o3bo3bo4b3o$5b2o3bo$4b3o3bo$4bo17b2o3b2o$4bo11b3o2bo2bo2b2o$8bo7bobo3bobo$7bobo6bobo4bo$3b2o2bo2bo16bo$3b2o3b2o17bo$21bo3b3o$21bo3b2o$10b3o8bo3b2o2b3o$17b2o8b3o$16bo2bo7b3o$16bobo$10b3o4bo$10b3o$8b2o2b3o2b2o$8b2o7b2o$8b3o$10bo$10bo",
  { board: ["torus", 54, 36] },
);

export const period35Oscillator = /* @__PURE__ */ define(
  {
    name: "period-35-oscillator",
    title: "P35 honey farm hassler",
    kind: "oscillator",
    description: "Two honey farms start to form, and are restored every 35 generations.",
    period: 35,
    discoverer: "Dongook Lee",
    year: 2016,
  },
  "20b2o$11bo7bobo$9b3o8bo$8bo$8b2o$16b3o$15bo3bo$5b3o6bo5bob2o$2o2bo3bo6bo3bo2b2o$2obo5bo6b3o$4bo3bo$5b3o$14b2o$15bo$3bo8b3o$2bobo7bo$2b2o",
  { board: ["torus", 32, 21] },
);

export const period36Oscillator = /* @__PURE__ */ define(
  {
    name: "period-36-oscillator",
    title: "22P36",
    kind: "oscillator",
    description:
      "Two eaters restore two traffic lights as they form. Its smallest phase has 22 cells.",
    period: 36,
    discoverer: "Noam Elkies",
    year: 1995,
  },
  "2o$bo$bobo$2b2o$7b3o$7bobo$7b3o5$4b3o$4bobo$4b3o$10b2o$10bobo$12bo$12b2o",
  { board: ["torus", 34, 22] },
);

export const beluchenkosP37 = /* @__PURE__ */ define(
  {
    name: "beluchenkos-p37",
    title: "Beluchenko's p37",
    kind: "oscillator",
    description: "The first oscillator of its period to be found.",
    period: 37,
    discoverer: "Nicolay Beluchenko",
    year: 2009,
  },
  "11b2o11b2o$11b2o11b2o3$6bo23bo$5bobo5bo9bo5bobo$4bo2bo5bob2o3b2obo5bo2bo$5b2o10bobo10b2o$15bobobobo$16bo3bo2$2o33b2o$2o33b2o$5b2o23b2o2$6bobo19bobo$6bo2bo17bo2bo$7b2o19b2o2$7b2o19b2o$6bo2bo17bo2bo$6bobo19bobo2$5b2o23b2o$2o33b2o$2o33b2o2$16bo3bo$15bobobobo$5b2o10bobo10b2o$4bo2bo5bob2o3b2obo5bo2bo$5bobo5bo9bo5bobo$6bo23bo3$11b2o11b2o$11b2o11b2o",
  { board: ["torus", 61, 41] },
);

export const period40Oscillator = /* @__PURE__ */ define(
  {
    name: "period-40-oscillator",
    title: "P40 B-heptomino shuttle",
    kind: "oscillator",
    description: "A B-heptomino travels back and forth in 40 generations.",
    period: 40,
    discoverer: "Dave Buckingham",
  },
  "b2o20b2o$o2bo19b2o$o$o$ob2o20b2o$2b2o18bob2o$22bo$22bo$b2o13b2o4bo2bo$b2o12bo2bo4b2o$15bo2bo$14b2ob2o$15b2o2$7bo10bo$6bobo8bobo$7bo4b2o4bo$10bo4bo$10bo4bo$10bo4bo$11bo2bo$9bobo2bobo$9b2o4b2o",
  { board: ["torus", 40, 27] },
);

export const oscillator204P41 = /* @__PURE__ */ define(
  {
    name: "204p41",
    title: "204P41",
    kind: "oscillator",
    description: "It is named for its period and for the 204 cells of its smallest phase.",
    period: 41,
    discoverer: "Nico Brown",
    year: 2023,
  },
  "34bo$32b3o$31bo$16b2o13b2o$17bo$17bobo$18b2o$28bo$27bo$29bo$27b3o4$40bo$5b2o24b2o5bobo$6bo24bo7b2o$4bo13b2o12b3o$2b4o15b2o11bo$bo14b2obo$o2b3o10b2o3bob2o$b2o2bo10b2obo3b2o$3b2o16bob2o$3bo14b2o$4bo6b3o7b2o26bo$b3o7bo38b2o$bo5b2o3bo11bo24b2o$8bo14bobo$5b3o15b2o$5bo2$67bo$48b2o15b3o$47bobo14bo$22b2o24bo11bo3b2o5bo$21b2o38bo7b3o$23bo26b2o7b3o6bo$53b2o14bo$48b2obo16b2o$48b2o3bob2o10bo2b2o$48b2obo3b2o10b3o2bo$53bob2o14bo$38bo11b2o15b4o$38b3o12b2o13bo$32b2o7bo24bo$32bobo5b2o24b2o$32bo4$43b3o$43bo$45bo$44bo$53b2o$53bobo$55bo$40b2o13b2o$41bo$38b3o$38bo",
  { board: ["torus", 103, 69] },
);

export const period44Oscillator = /* @__PURE__ */ define(
  {
    name: "period-44-oscillator",
    title: "P44 pi-heptomino hassler",
    kind: "oscillator",
    description: "Two pi-heptominoes are restored every 44 generations. This is the original form.",
    period: 44,
    discoverer: "Dave Buckingham",
    year: 1992,
  },
  "9b2o10b2o$8bo2bo8bo2bo$8b3o2b6o2b3o$11b2o6b2o$10bo10bo$10b2obo4bob2o$15b2o3$20b2o$20b2o6$15bo$2o12b3o12b2o$2o11bo3bo11b2o$13b2ob2o5$13b2ob2o$2o11bo3bo11b2o$2o12b3o12b2o$15bo6$20b2o$20b2o3$15b2o$10b2obo4bob2o$10bo10bo$11b2o6b2o$8b3o2b6o2b3o$8bo2bo8bo2bo$9b2o10b2o",
  { board: ["torus", 73, 48] },
);

export const twinBeesShuttle = /* @__PURE__ */ define(
  {
    name: "twin-bees-shuttle",
    title: "Twin bees shuttle",
    kind: "oscillator",
    description: "Two B-heptominoes run back and forth between blocks. Many guns are built on it.",
    period: 46,
    discoverer: "Bill Gosper",
    year: 1971,
  },
  "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o",
  { board: ["torus", 37, 25] },
);

export const tannersP46 = /* @__PURE__ */ define(
  {
    name: "tanners-p46",
    title: "Tanner's p46",
    kind: "oscillator",
    description: "A pi-heptomino that is brought back forever, and throws a large spark.",
    period: 46,
    discoverer: "Tanner Jacobi",
    year: 2017,
  },
  "14bo$3b2o7b2ob2o$3b2o7b2ob2o5bob2o$22b2obo2$2b2o$3bo$3o$o13bo$13bobobob2o$12bob2ob2obo$12bo$11b2o",
  { board: ["torus", 56, 37] },
);

export const period47Oscillator = /* @__PURE__ */ define(
  {
    name: "period-47-oscillator",
    title: "P47 pre-pulsar shuttle",
    kind: "oscillator",
    description: "Two pre-pulsars move apart and together again in 47 generations.",
    period: 47,
    discoverer: "Dave Buckingham",
    year: 1982,
  },
  "12bo4bo$10b3o4b3o$9bo10bo$9b2o8b2o2$7bo14bo$7bo14bo$7bo6b2o6bo$14b2o2$bo26bo$obo3b3o12b3o3bobo$bo4bobo12bobo4bo$6b3o12b3o4$6b3o12b3o$bo4bobo12bobo4bo$obo3b3o12b3o3bobo$bo26bo2$14b2o$7bo6b2o6bo$7bo14bo$7bo14bo2$9b2o8b2o$9bo10bo$10b3o4b3o$12bo4bo",
  { board: ["torus", 52, 35] },
);

export const period50Oscillator = /* @__PURE__ */ define(
  {
    name: "period-50-oscillator",
    title: "P50 traffic jam",
    kind: "oscillator",
    description: "Traffic lights collide, and are pushed back to where they began.",
    period: 50,
    discoverer: "Noam Elkies",
    year: 1994,
  },
  "2ob2o20bo17b2ob2o$o24bo8bo12bo$b2o2bo19bo8bo7bo2b2o$2b3o29bo8b3o$2b3o7bo8b3o3b3o13b3o$b2o2bo7b2o15b3o3b3o3bo2b2o$o11bo12bo21bo$2ob2o20bo8bo8b2ob2o$25bo8bo$7b2o25bo4b2o$6bo2bo28bo2bo$5bo4bo26bo4bo$4bo6bo24bo6bo$4bo6bo24bo6bo$5bo4bo26bo4bo$6bo2bo28bo2bo$7b2o30b2o",
  { board: ["torus", 54, 37] },
);

export const beluchenkosP51 = /* @__PURE__ */ define(
  {
    name: "beluchenkos-p51",
    title: "Beluchenko's p51",
    kind: "oscillator",
    description: "The first of its period that is more than two smaller ones side by side.",
    period: 51,
    discoverer: "Nicolay Beluchenko",
    year: 2009,
  },
  "15b2o3b2o3$6b2o21b2o$6b2o21b2o2$3b2o27b2o$3b2o9b2o5b2o9b2o$9b3ob2o7b2ob3o$8bobo15bobo$8b2o17b2o$8bo19bo2$8bo19bo$7b2o19b2o$o6bo21bo6bo$o35bo4$o35bo$o6bo21bo6bo$7b2o19b2o$8bo19bo2$8bo19bo$8b2o17b2o$8bobo15bobo$9b3ob2o7b2ob3o$3b2o9b2o5b2o9b2o$3b2o27b2o2$6b2o21b2o$6b2o21b2o3$15b2o3b2o",
  { board: ["torus", 67, 45] },
);

export const period52Oscillator = /* @__PURE__ */ define(
  {
    name: "period-52-oscillator",
    title: "35P52",
    kind: "oscillator",
    description: "Four eaters turn the cells between them by a quarter every 13 generations.",
    period: 52,
    discoverer: "Dave Buckingham",
    year: 1977,
  },
  "14bo$12b3o$2o9bo$bo9b2o$bobo$2b2o2$7bo$7bobo$6bo$7bo$8b2o3b2o$13bobo$4b2o9bo$5bo9b2o$2b3o$2bo",
  { board: ["torus", 31, 21] },
);

export const period54Shuttle = /* @__PURE__ */ define(
  {
    name: "period-54-shuttle",
    title: "P54 shuttle",
    kind: "oscillator",
    description: "The twin bees, turned back in another way.",
    period: 54,
    discoverer: "Dave Buckingham",
    year: 1973,
  },
  "2o25b2o$bo25bo$bobo7bo13bobo$2b2o5bo2bo5bo6b2o$12bo5b2o$8bo10b2o$8bo3b2o4b2o$9b5o2$9b5o$8bo3b2o4b2o$8bo10b2o$12bo5b2o$2b2o5bo2bo5bo6b2o$bobo7bo13bobo$bo25bo$2o25b2o",
  { board: ["torus", 33, 23] },
);

export const toadFlipper = /* @__PURE__ */ define(
  {
    name: "toad-flipper",
    title: "Toad-flipper",
    kind: "oscillator",
    description: "Two pentadecathlons turn a toad over with their sparks.",
    period: 60,
  },
  "bo14bo$bo14bo$obo12bobo$bo14bo$bo6bo7bo$bo6b2o6bo$bo6b2o6bo$obo6bo5bobo$bo14bo$bo14bo",
  { board: ["torus", 30, 20] },
);

export const twirlingTTetsonsIi = /* @__PURE__ */ define(
  {
    name: "twirling-t-tetsons-ii",
    title: "Twirling T-tetsons II",
    kind: "oscillator",
    description: "Toads keep a pulsar from ever forming.",
    period: 60,
    discoverer: "Robert Wainwright",
  },
  "7b2o3b2o$6bo7bo$9bobo$7b2o3b2o4$21b3o$20b3o$13bo$3o9b3o$b3o$20b3o$21b3o2$b3o$3o9b3o$13bo3$10b2o3b2o$12bobo$9bo7bo$10b2o3b2o",
  { board: ["torus", 42, 28] },
);

export const period72QuasiShuttle = /* @__PURE__ */ define(
  {
    name: "period-72-quasi-shuttle",
    title: "P72 quasi-shuttle",
    kind: "oscillator",
    description: "It looks like a shuttle, but is not one.",
    period: 72,
    discoverer: "Jason Summers",
    year: 2005,
  },
  "30bo$29b2o$28bob2o$b4o22b3o2bo$o4bo23bobobo$o3bobo23bobobo$bo3bobo6b2o15bo2b3o$7bo5bobo16b2obo$7bo5bo19b2o$4bo2bo5b3o17bo$5b2o2$5b2o$4bo2bo5b3o17bo$7bo5bo19b2o$7bo5bobo16b2obo$bo3bobo6b2o15bo2b3o$o3bobo23bobobo$o4bo23bobobo$b4o22b3o2bo$28bob2o$29b2o$30bo",
  { board: ["torus", 41, 27] },
);

export const diuresis = /* @__PURE__ */ define(
  {
    name: "diuresis",
    title: "Diuresis",
    kind: "oscillator",
    description: "Two clouds swell between still walls, and collapse to where they began.",
    period: 90,
    discoverer: "David Eppstein",
    year: 1998,
  },
  "5b2o16b2o$6bo16bo$6bobo12bobo$7b2o12b2o2$4b2o18b2o$4bobo10b2o4bobo$5bo10bobo5bo$2bo13b2o9bo$2b6o8bo5b6o$7bo14bo$4b2o18b2o$4bo20bo$5bo18bo$2b3o2bo14bo2b3o$2bo2b3o8bo5b3o3bo$3bo12b2o7b3o$4b2o10bobo5bo$6bo10b2o4bo2b2o$4b2o18b2obo$bo2bo20bo$obobo2b2o12b2o2bo$bo2bobobo12bobob2o$4bobo16bo2bo$5b2o16b2o",
  { board: ["torus", 43, 29] },
);

export const centinal = /* @__PURE__ */ define(
  {
    name: "centinal",
    title: "Centinal",
    kind: "oscillator",
    description: "It joins the workings of the shuttles of periods 46 and 54.",
    period: 100,
    discoverer: "Bill Gosper",
  },
  "2o48b2o$bo48bo$bobo21b2o21bobo$2b2o8bo12b2o12b2o7b2o$11b2o26bobo$10b2o29bo$11b2o2b2o22b3o4$11b2o2b2o22b3o$10b2o29bo$11b2o26bobo$2b2o8bo12b2o12b2o7b2o$bobo21b2o21bobo$bo48bo$2o48b2o",
  { board: ["torus", 58, 39] },
);

export const trafficCircle = /* @__PURE__ */ define(
  {
    name: "traffic-circle",
    title: "Traffic circle",
    kind: "oscillator",
    description: "Traffic lights that are pushed around a ring.",
    period: 100,
  },
  "21b2o4b2o$21bobo2bobo$23bo2bo$22b2o2b2o$21b3o2b3o$23bo2bo$31bo$30bob2o$34bo$26bo3bo2bobo$26bo5bo2bo$26bo6b2o$9b2o$8bo2bo10b3o3b3o$7bobobo$6b3obo15bo$6b3o17bo$26bo$12b3o$2o2bo16b3o$o2b2o5bo5bo$b5o4bo5bo2bo5bo17bo2b2o$10bo5bo2bo5bo17b2o2bo$19bo5bo7b3o6b5o$b5o6b3o$o2b2o16b3o7bo5bo$2o2bo26bo5bo4b5o$31bo5bo5b2o2bo$43bo2b2o$33b3o$39b2o$38b3o$37bob2o$36bobo$20b3o13bo2bo$37b2o$13b2o4bo2bo$12bo2bo$12bobobo$13bo2bo$17bo$14bobo$21bo2bo$19b3o2b3o$20b2o2b2o$21bo2bo$19bobo2bobo$19b2o4b2o",
  { board: ["torus", 82, 54] },
);

export const period130Shuttle = /* @__PURE__ */ define(
  {
    name: "period-130-shuttle",
    title: "P130 shuttle",
    kind: "oscillator",
    description: "Its moving cells travel a long way out, and a long way back.",
    period: 130,
    discoverer: "David Eppstein",
    year: 2004,
  },
  "5b2o32b2o$5b2o32b2o3$25bo$2o4b2o18bo11b2o4b2o$2o3bo2bo16b2o10bo2bo3b2o$5bobo11b7o12bobo$6bo11b3o2bo15bo$18bo2b2obo$3bo18bobo17bo$2bobo15b2ob2o16bobo$2b2o16b4o18b2o2$2b2o16b4o18b2o$2bobo15b2ob2o16bobo$3bo18bobo17bo$18bo2b2obo$6bo11b3o2bo15bo$5bobo11b7o12bobo$2o3bo2bo16b2o10bo2bo3b2o$2o4b2o18bo11b2o4b2o$25bo3$5b2o32b2o$5b2o32b2o",
  { board: ["torus", 50, 33] },
);

export const gabrielsP138 = /* @__PURE__ */ define(
  {
    name: "gabriels-p138",
    title: "Gabriel's p138",
    kind: "oscillator",
    description: "Forty-four cells that bloom and fold up again.",
    period: 138,
    discoverer: "Gabriel Nivasch",
    year: 2002,
  },
  "7b3o$6bo2bo$7bo3bo$2bo5b3o$3bo5bo$2ob2o$o2bo9bo$obo9bobo$bo9bo2bo$10b2ob2o$5bo5bo$4b3o5bo$3bo3bo$5bo2bo$5b3o",
  { board: ["torus", 55, 37] },
);

export const achimsP144 = /* @__PURE__ */ define(
  {
    name: "achims-p144",
    title: "Achim's p144",
    kind: "oscillator",
    description: "First seen on a cylinder, and then stabilized for the plane with blocks.",
    period: 144,
    discoverer: "Achim Flammenkamp",
    year: 1994,
  },
  "2o24b2o$2o24b2o$18b2o$17bo2bo$18b2o$14bo$13bobo$12bo3bo$12bo2bo2$12bo2bo$11bo3bo$12bobo$13bo$8b2o$7bo2bo$8b2o$2o24b2o$2o24b2o",
  { board: ["torus", 34, 23] },
);

export const oscillator92P156 = /* @__PURE__ */ define(
  {
    name: "92p156",
    title: "92P156",
    kind: "oscillator",
    description: "An eight-barreled gun, with an eater at every barrel.",
    period: 156,
    discoverer: "Jason Summers",
    year: 2004,
  },
  "20b2o$20b2o4$8b2o22b2o$9bo12b2o8bo$9bobo10bo7bobo$5bo4b2o10bo7b2o4bo$5b3o15bo10b3o$8bo24bo$7b2o24b2o7$32bo2bo$33b3o$2o38b2o$2o38b2o$6b3o$6bo2bo7$7b2o24b2o$8bo24bo$5b3o10bo15b3o$5bo4b2o7bo10b2o4bo$9bobo7bo10bobo$9bo8b2o12bo$8b2o22b2o4$20b2o$20b2o",
  { board: ["torus", 70, 46] },
);

export const piOrbital = /* @__PURE__ */ define(
  {
    name: "pi-orbital",
    title: "Pi orbital",
    kind: "oscillator",
    description: "A pi-heptomino is given a quarter turn every 42 generations.",
    period: 168,
    discoverer: "Noam Elkies",
    year: 1995,
  },
  "14b2o4b2o4b2o$13bo2bobo4bobo2bo$13b3o10b3o$16b2o6b2o$15bo2b6o2bo$15b2o8b2o2$8bo29b2o10bo$7bo3b3o6bo9bo7b2o9bobo$8bob5o10b3o3bo$12bo3bo5bob5obo18bo$12b2o4b3o5bo22b2o$12b2o4b3o4b2o19b5o$19bo5b2o19b2ob2o5b2o$49bo6bobo$53b2obobo$53bobobo$55bo$35b3o9bobo3bo2bo$7b2o26bo2bo8bo2bo5bo$7b2o30bo7bobo2bo3bo$35bo2bo13bo3bo$35b3o18bo$53bo2bo$48bo6bo$45b2ob2o3bobobo$45b5o3b2obobo$9bo38b2o6bobo$8bobo37bo7b2o2$b2o7bo37bobo$obo6b2o38bo$obob2o3b5o$bobobo3b2ob2o$3bo6bo$2bo2bo$2bo$2bo3bo$2bo3bo2bobo38b2o$2bo5bo2bo38b2o$2bo2bo3bobo$3bo$bobobo$obob2o$obo6bo$b2o5b2ob2o19b2o5bo$8b5o19b2o4b3o4b2o$8b2o22bo5b3o4b2o$9bo18bob5obo5bo3bo$27bo3b3o10b5obo$7bobo9b2o7bo9bo6b3o3bo$8bo10b2o29bo2$32b2o8b2o$32bo2b6o2bo$33b2o6b2o$30b3o10b3o$30bo2bobo4bobo2bo$31b2o4b2o4b2o",
  { board: ["torus", 97, 65] },
);

export const snarkLoop = /* @__PURE__ */ define(
  {
    name: "snark-loop",
    title: "Snark loop",
    kind: "oscillator",
    description:
      "Four forms of the Snark pass gliders around a square: Mike Playle's original, and variants by Heinrich Koenig, Simon Ekström and Shannon Omick.",
    period: 232,
    aliases: ["relay"],
  },
  "29b2o$28bobo$22b2o4bo$20bo2bo2b2ob4o$20b2obobobobo2bo$23bobobobo$23bobob2o$24bo2$37b2o$28b2o7bo$28b2o5bobo$9bo25b2o$9b3o$12bo8bo$11b2o7bo$20b3o2$3b2o$3bo21b2o$2obo22bo$o2b3o4b2o11b3o$b2o3bo3b2o11bo22bo$3b4o21b2o14b5o$3bo15b2o8bo13bo5bo$4b3o12bobo7bobo12b3o2bo$7bo13bo8b2o15bob2o$2b5o14b2o21b4o2bo$bo2bo22bo11b2o3bo3b2o$b2o22b3o11b2o4b3o$24bo22bo$24b2o21bob2o$46b2ob2o3$38b2o$38bo$39b3o$14b2o25bo$13bobo5b2o$13bo7b2o$12b2o2$26bo$16b2o4b2obobo$15bo2bo2bobobobo$16b2o3bobobob2o$18b4ob2o2bo$18bo3bo4bo$19bo2bob3o$20bobobo$21bo",
  { board: ["torus", 87, 58] },
);

export const oscillator60P312 = /* @__PURE__ */ define(
  {
    name: "60p312",
    title: "60P312",
    kind: "oscillator",
    description: "Sixty cells that take 312 generations to repeat.",
    period: 312,
    discoverer: "Dave Greene",
    year: 2004,
  },
  "20b2o$20b2o4$31b2o$22b2o6bo2bo$22bo8b2o$6bo15bo$5bobo15bo$5bobo$6bo7$32bo2bo$33b3o$2o38b2o$2o38b2o$6b3o$6bo2bo7$35bo$34bobo$18bo15bobo$19bo15bo$9b2o8bo$8bo2bo6b2o$9b2o4$20b2o$20b2o",
  { board: ["torus", 70, 46] },
);
