// The cells of the built-in patterns, as the bodies of RLE files. Each is a separate export, so
// that importing one pattern from the library does not bundle the others.

export const block = "2o$2o";
export const beehive = "b2o$o2bo$b2o";
export const loaf = "b2o$o2bo$bobo$2bo";
export const boat = "2o$obo$bo";
export const ship = "2o$obo$b2o";
export const tub = "bo$obo$bo";
export const pond = "b2o$o2bo$o2bo$b2o";
export const snake = "2obo$ob2o";
export const eater = "2o$o$b3o$3bo";
export const blinker = "3o";
export const toad = "b3o$3o";
export const beacon = "2o$o$3bo$2b2o";
export const clock = "2bo$obo$bobo$bo";
export const pulsar =
  "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o";
export const mold = "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo";
export const octagon = "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o";
export const figureEight = "3o$3o$3o$3b3o$3b3o$3b3o";
export const koksGalaxy = "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o";
export const tumbler = "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o";
export const pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo";
export const queenBeeShuttle = "9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o";
export const reflector = "2bo4bo$2ob4ob2o$2bo4bo$16bo$17b2o8bo4bo$16b2o7b2ob4ob2o$27bo4bo";
export const hexP3 = "bo$o2bo2$bo2bo$3bo";
export const hexP4 = "o2$bo2$2bo";
export const hexP12 = "bo$2bo2$o2bo$2bo";

export const glider = "bo$2bo$3o";
export const spaceship = "o2bo$4bo$o3bo$b4o";
export const middleweightSpaceship = "2bo$o3bo$5bo$o4bo$b5o";
export const heavyweightSpaceship = "2b2o$o4bo$6bo$o5bo$b6o";
export const copperhead = "3b3ob2o$2b3o4bobo$2obo4bo2bo$2obo4bo2bo$2b3o4bobo$3b3ob2o";
export const loafer = "2obo2b2o$b2o2bo2bo$5bobo$6bo$o$3o$3bo$2bo$2o";
export const weekender =
  "8bo$6b2ob2o$3bobo2bo$3bo$bobo$o2bo$o3b2o$4b2o$4b2o$o3b2o$o2bo$bobo$3bo$3bobo2bo$6b2ob2o$8bo";
export const dayAndNightShip = "2bo$b2obo$5o$b2obo$2bo";
export const seedsShip = "o$2bo$2bo$o";
export const hexShip = "bobo$o$3bo$obo2bo$4bo$3bo";

export const gosperGliderGun =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o";
export const simkinGliderGun =
  "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo";

export const pufferTrain = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o";
export const blinkerPuffer =
  "5bo$3bo3bo$8bo$3bo4bo$4b5o4$6b2o$3b3ob2o$4b4o$5b2o2$2b2o$o4bo$6bo$o5bo$b6o";
export const spaceRake =
  "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o";
export const blockLayer = "6bo$4bob2o$4bobo$4bo$2bo$obo";
export const max =
  "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo";
export const rPentomino = "b2o$2o$bo";
export const bHeptomino = "ob2o$3o$bo";
export const piHeptomino = "3o$obo$obo";
export const thunderbird = "3o2$bo$bo$bo";
export const diehard = "6bo$2o$bo3b3o";
export const acorn = "bo$3bo$2o2b3o";
export const rabbits = "o3b3o$3o2bo$bo";
export const replicator = "2b3o$bo2bo$o3bo$o2bo$3o";
export const maze = "bo$3bo$2o2b3o";
