import { define } from "./define.js";

export const period22Gun = /* @__PURE__ */ define(
  {
    name: "period-22-gun",
    title: "Period 22 gun",
    kind: "gun",
    description: "Two copies of an oscillator that Jason Summers had found on the same day.",
    period: 22,
    discoverer: "David Eppstein",
    year: 2000,
  },
  "18b2o$19bo7bo$19bobo14b2o$20b2o12b2o2bo$24b3o7b2ob2o$24b2ob2o7b3o$24bo2b2o12b2o$25b2o14bobo$35bo7bo$43b2o2$2o$bo$bobo13b3o$2b2o3bo8bo3bo$6bob2o6bo4bo$5bo4bo6b2obo$6bo3bo8bo3b2o$7b3o13bobo$25bo$25b2o",
  { board: ["margin", 71, 47] },
);

export const period24Gun = /* @__PURE__ */ define(
  {
    name: "period-24-gun",
    title: "Period 24 gun",
    kind: "gun",
    description:
      "Oscillators of period 4 turn a pair of traffic lights into gliders. Jason Summers and Karel Suhajda built this smaller form in 2002.",
    period: 24,
    discoverer: "Noam Elkies",
    year: 1997,
  },
  "23bo2bo$21b6o$17b2obo8bo$13b2obobobob8o2bo$11b3o6bobo3bo3b3o$10bo4bo2bobo3bo3b2o$11b5o2bob4obo3bob2o$12bo4b2o5bobob2o2bo4b2obo$10bo3b2o3bob2o2b2o2b2o5bob2obo$10b5ob4obo14bo4bo$21bo8bo2b2obob2ob2o$12b3o3b3o3bobo6bobobobobo$11bo6bo4bo2bobobo4bobobobo$12b2o2bobo7bo2b2o3bobob2ob2o$2ob2o18b2ob2ob3o2bo3bobo$bobo6bo3bobobo4bo2bo13bo$o2bo2bo2bobo3bob3o3bobo8bobob2o$3ob2obob3o11bo9b2o$3bobobob2o22bo$2bob2o3bobo14b2o5bo2bo$bo3b2o4bo13b3o5bo$b2o7b2o14b2o5b2o$10b2o6b3o13bobob2o$b2o7b2o6bobo19bo$bo3b2o4bo6b3o13bo3bobo$2bob2o3bobo22bobob2ob2o$3bobobob2o24bobobobo$3ob2obob3o21bobobobobo$o2bo2bo2bobo9b2o10b2obob2ob2o$bobo6bo10bo14bo4bo$2ob2o17b3o11bob2obo$24bo12b2obo",
  { board: ["margin", 79, 52] },
);

export const period36Gun = /* @__PURE__ */ define(
  {
    name: "period-36-gun",
    title: "Period 36 gun",
    kind: "gun",
    description: "This form has improvements by Adam P. Goucher and Scot Ellison.",
    period: 36,
    discoverer: "Jason Summers",
    year: 2004,
  },
  "48bo$46b3o$45bo$45b2o7$33b2o$32bo2bo$32bobobo$33bo2b3o2$35b2o5b2o$35bo5bob2o$41bo2bo$42b3o$38b2o2b2o$37b3o$37bo2bo$37b2obo5bo$38b2o5b2o$26b2o$2o23bo2bo14b3o2bo$bo24bobo16bobobo$bobo18b2o3bo18bo2bo$2b2o10bo8bob2o20b2o$13b2o10bo$12b2obo9bo$13bobo$14b2o$23b2o$23bobo$13bo9bob2o$13bo10b2o$12b2obo8bo$11bo3b2o$10bobo$10bo2bo$11b2o11bo11b2o$23bobo11bo$23bobo2b9o$20b2obo2bob7o2b3o$20b2obo4b6o2bo2bo$23bo13b2o$23bobo4b2o$24b2o4b2o",
  { board: ["margin", 110, 73] },
);

export const period44Gun = /* @__PURE__ */ define(
  {
    name: "period-44-gun",
    title: "Period 44 gun",
    kind: "gun",
    description: "One oscillator, modified to emit a glider.",
    period: 44,
    discoverer: "Dave Buckingham and Paul Callahan",
    year: 1997,
  },
  "17b2o6b2o$17b2o6b2o7$b2o38b2o$obo38bobo$obob2o32b2obobo$bobobo32bobobo$3bo36bo$2bo2bo13bo4bo13bo2bo$2bo15b2o4b2o15bo$2bo3bo10bo8bo10bo3bo$2bo3bo11b2o4b2o11bo3bo$2bo16bo4bo16bo$2bo2bo32bo2bo$3bo36bo$bobobo32bobobo$obob2o32b2obobo$obo38bobo$b2o38b2o4$15b2o$16bo$13b3o$13bo20b2o$18b2o14bobo$18b2o16bo$36b2o4$20b2o$19bobo$19bo$18b2o",
  { board: ["margin", 94, 63] },
);

export const period44MwssGun = /* @__PURE__ */ define(
  {
    name: "period-44-mwss-gun",
    title: "Period 44 MWSS gun",
    kind: "gun",
    description: "It makes middleweight spaceships directly, with no gliders on the way.",
    period: 44,
    discoverer: "Dieter Leithner",
    year: 1997,
  },
  "7bo$2b2o3bobo4bo$2bo2b2o2bobob2obo2b3o2b2o$4b2o7b2obobob2o2b2o$3b3o7bo7b3o9bo$23bo7b3o$23bo6bo8b3o$30b2o7bo2bo$9b2o14bo13bo$9b2o13bo14bo3bo$25b2o12bo$24bobo13bobo2$23bobo5b3o$24bo5bo2bo14b2o$2o12b3o7bo6b2o11b2obobo$2o11bo3bo26b2obo$13b2ob2o30bo$33b2o9b2ob2o$30b2o13bobo$45bobo$46bo$13b2ob2o13bobo$2o11bo3bo13b2o$2o12b3o$27b2o$27bobo$29bo$29b2o2$9b2o$9b2o2$23bo$23bo$3b3o7bo7b3o$4b2o7b2obobob2o2b2o$2bo2b2o2bobob2obo2b3o2b2o$2b2o3bobo4bo$7bo",
  { board: ["margin", 124, 82] },
);

export const period45Gun = /* @__PURE__ */ define(
  {
    name: "period-45-gun",
    title: "Period 45 gun",
    kind: "gun",
    description: "A small gun with an odd period, which is rare.",
    period: 45,
    discoverer: "Matthias Merzenich",
    year: 2010,
  },
  "15bo2bo2bo$15b7o2$15b7o$15bo2bo2bo6$16bo2bo$12b2o2bo2bo$12b2o2bo2bo7b2o$27b2o4b2o3bo2bo3b2o$33b5o4b5o$33b2o3bo2bo3b2o$27b3o2$2ob2o$bobo23b3o$bobo6b3o$2ob2o29bobo$bobo31b2o$bobo6b3o22bo$2ob2o2$11b2o$11b2o7bo2bo2b2o$20bo2bo2b2o$20bo2bo3$47bo$45bobo$46b2o$18bo2bo2bo$18b7o2$18b7o$18bo2bo2bo",
  { board: ["margin", 96, 64] },
);

export const newGun = /* @__PURE__ */ define(
  {
    name: "new-gun",
    title: "New gun",
    kind: "gun",
    description: "The second gun to be found, made of two twin bees shuttles.",
    period: 46,
    discoverer: "Bill Gosper",
    year: 1971,
  },
  "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo",
  { board: ["margin", 78, 52] },
);

export const doubleBarrelledGun = /* @__PURE__ */ define(
  {
    name: "double-barrelled-gun",
    title: "Double-barrelled gun",
    kind: "gun",
    description: "It fires two gliders at once.",
    period: 46,
    discoverer: "Bill Gosper",
    aliases: ["bi-gun"],
  },
  "17bo$17b2o$18b2o$17b2o$32bo$31b2o15b2o$30b2o16b2o$17b2o12b2o$2o16b2o$2o15b2o$17bo$31b2o$30b2o$31b2o$32bo",
  { board: ["margin", 76, 51] },
);

export const gliderlessMwssGun = /* @__PURE__ */ define(
  {
    name: "gliderless-mwss-gun",
    title: "Gliderless MWSS gun",
    kind: "gun",
    description: "Two copies of Tanner's p46 make a middleweight spaceship between them.",
    period: 46,
    discoverer: "Matthias Merzenich",
    year: 2017,
  },
  "6bo$6b3o$9bo$8b2o$5bo$3b3o$2bo$2b2o2$2b2o7bobo2bobo$2bobo6bo2bo3bo$3bo5b2o3bobobo$3o7b3obo$o6b2o5b2o8b3o$7b2o4b2o8bo3bo$7b2o3bo9bo5bo$7b2obobo8bo3bo3bo$7b2obobo8bo7bo5b2o$21bobo3bobo5b2o$17b2o3b2o3b2o$10b2o4bobo$6b2o2b2o4bo19b2o$5bobo7b2o19bo$5bo13b2o16b3o$4b2o14bo4bo13bo$20bobobobo$21b2ob2obo$27bo$27b2o",
  { board: ["margin", 74, 49] },
);

export const period60Gun = /* @__PURE__ */ define(
  {
    name: "period-60-gun",
    title: "Period 60 gun",
    kind: "gun",
    description: "Half as fast as Gosper's first gun, and from the same year.",
    period: 60,
    discoverer: "Bill Gosper",
    year: 1970,
  },
  "28bo$28bobo$11b2o18b2o$9bo3bo17b2o4b2o$3b2o3bo5bo16b2o4b2o$3b2o2b2obo3bo13bobo$8bo5bo13bo$9bo3bo$11b2o8$10bobo$9bo2bo3b2o$2o6b2o5b3ob2o2b2o$2o4b2o3bo3bo3bo3bobo$8b2o5bobo8bo$9bo2bo2b2o6bo2bo$10bobo13bo$23bobo7b2o$23b2o8bobo$35bo$35b2o",
  { board: ["margin", 67, 45] },
);

export const period90Gun = /* @__PURE__ */ define(
  {
    name: "period-90-gun",
    title: "Period 90 gun",
    kind: "gun",
    description: "Two guns of period 30, whose streams thin each other out.",
    period: 90,
    discoverer: "Dean Hickerson",
  },
  "38bo$38b4o$32b2o5b4o7bo$27bo3bo2bo4bo2bo6bobo$26bobo3b2o5b4o4b2o3bo$9b2o15b2obo8b4o5b2o3bo9b2o$9bobo14b2ob2o7bo8b2o3bo9b2o$4b2o6bo13b2obo19bobo$2obo2bo2bo2bo13bobo21bo$2o2b2o6bo8bo5bo11bobo$9bobo7bobo17b2o$9b2o9b2o18bo3$43b2o$43b2o7$40b2o$40bo$41b3o$43bo",
  { board: ["margin", 96, 64] },
);

export const ak94Gun = /* @__PURE__ */ define(
  {
    name: "ak94-gun",
    title: "AK94 gun",
    kind: "gun",
    description: "A small reaction that a computer search found a way to repeat.",
    period: 94,
    discoverer: "Mike Playle",
    year: 2013,
  },
  "7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5b3o26bob2o$8bo22b2obo2bo$7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo11bo3bo10b3o$3bo11bo3bo12bo$3b2o11bobo$b2o2bobo9bo$o2bo2b2o$b2o16b2o$19bo$13b2o5b3o$13b2o7bo",
  { board: ["margin", 76, 51] },
);

export const b52Bomber = /* @__PURE__ */ define(
  {
    name: "b-52-bomber",
    title: "B-52 bomber",
    kind: "gun",
    description: "A B-heptomino sends a glider one way, and 52 generations later the other.",
    period: 104,
    discoverer: "Noam Elkies",
    year: 1996,
  },
  "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o",
  { board: ["margin", 73, 49] },
);

export const blockFactoryGun = /* @__PURE__ */ define(
  {
    name: "block-factory-gun",
    title: "Block factory gun",
    kind: "gun",
    description: "One part makes blocks, and another turns each into a glider.",
    period: 144,
    discoverer: "Bill Gosper and David Bell",
  },
  "23b2o24b2o$23b2o24b2o$41b2o$40bo2bo$41b2o2$36b3o$36bobo$9b2o25b3o$9b2o25b2o$8bo2bo23b3o$8bo2bob2o20bobo$8bo4b2o20b3o$10b2ob2o$31b2o$21b2o7bo2bo$21b2o8b2o$49b2o$49b2o2$4b2o18bo$2o4b4o10b2o2b2ob3o$2o2b2ob3o10b2o4b4o$4bo19b2o",
  { board: ["margin", 87, 58] },
);

export const period184Gun = /* @__PURE__ */ define(
  {
    name: "period-184-gun",
    title: "Period 184 gun",
    kind: "gun",
    description: "Thirty-eight cells with two barrels.",
    period: 184,
    discoverer: "Dave Buckingham",
    year: 1996,
  },
  "19bo$17b3o$16bo$16b2o$30bo$28b3o$27bo$27b2o5$20b2o$19bobo$19bo$19b2obo$2b2o17b2o$bobo$bo$2o8$6b2o$5bobo$5bo$4b2o",
  { board: ["margin", 83, 55] },
);

export const period690Gun = /* @__PURE__ */ define(
  {
    name: "period-690-gun",
    title: "Period 690 gun",
    kind: "gun",
    description: "Shuttles of periods 30 and 46, whose sparks meet only now and then.",
    period: 690,
    discoverer: "Noam Elkies",
    year: 1996,
  },
  "11bo$11b3o$14bo$13b2o5$15b3o$14bo3bo2$13bo5bo$13b2o3b2o2$42b2obo$16bo6b2o12b3o2b2o2bo$2o13bobo5b2o13b2o6bo3b2o$bo13bobo21b3o3b4o2bo$bobo5bo5bo24bo3bo3b3o$2b2o3bobo5bo8bo5bo$6bobo6bo2bo5bo5bo9bo3bo3b3o$5bo2bo6bo2bo20b3o3b4o2bo$6bobo7b2o2b2o11b2o3b2o6bo3b2o$7bobo27b3o2b2o2bo$9bo14bo5bo11b2obo$24bo5bo",
  { board: ["margin", 78, 52] },
);
