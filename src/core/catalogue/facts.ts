// Each entry is a separate export, so that importing one pattern from the library does not bundle
// the others.
import type { CatalogueEntry } from "./entry.js";

export const block: CatalogueEntry = {
  name: "block",
  title: "Block",
  kind: "still-life",
  description: "Four cells in a square: the most common thing that a random start leaves behind.",
};

export const beehive: CatalogueEntry = {
  name: "beehive",
  title: "Beehive",
  kind: "still-life",
  description: "A ring of six cells, second only to the block in how often it turns up.",
};

export const loaf: CatalogueEntry = {
  name: "loaf",
  title: "Loaf",
  kind: "still-life",
  description: "Seven cells in a lopsided ring, like a slice of bread on its corner.",
};

export const boat: CatalogueEntry = {
  name: "boat",
  title: "Boat",
  kind: "still-life",
  description: "No other arrangement of five cells stays still.",
};

export const ship: CatalogueEntry = {
  name: "ship",
  title: "Ship",
  kind: "still-life",
  description: "A boat with a point at both ends. Despite its name, it goes nowhere.",
};

export const tub: CatalogueEntry = {
  name: "tub",
  title: "Tub",
  kind: "still-life",
  description: "Four cells around an empty one, touching only at their corners.",
};

export const pond: CatalogueEntry = {
  name: "pond",
  title: "Pond",
  kind: "still-life",
  description: "Four pairs of cells that enclose a square of water.",
};

export const snake: CatalogueEntry = {
  name: "snake",
  title: "Snake",
  kind: "still-life",
  description: "Six cells in two rows. It is tiny, yet it seldom forms by chance.",
};

export const eater: CatalogueEntry = {
  name: "eater",
  title: "Eater",
  kind: "still-life",
  description:
    "A hook that destroys a well-aimed glider and then repairs itself. Bill Gosper discovered that ability.",
  discoverer: "Bill Gosper",
  year: 1971,
  aliases: ["eater 1", "fishhook"],
};

export const blinker: CatalogueEntry = {
  name: "blinker",
  title: "Blinker",
  kind: "oscillator",
  description: "Three cells that lie down and stand up by turns: the smallest thing that repeats.",
  period: 2,
  discoverer: "John Conway",
  year: 1970,
};

export const toad: CatalogueEntry = {
  name: "toad",
  title: "Toad",
  kind: "oscillator",
  description: "Two offset rows of three that puff out and sink back.",
  period: 2,
  discoverer: "Simon Norton",
  year: 1970,
};

export const beacon: CatalogueEntry = {
  name: "beacon",
  title: "Beacon",
  kind: "oscillator",
  description: "Two blocks, corner to corner, whose inner cells flash on and off.",
  period: 2,
  discoverer: "John Conway",
  year: 1970,
};

export const clock: CatalogueEntry = {
  name: "clock",
  title: "Clock",
  kind: "oscillator",
  description: "Six cells that tick back and forth around their middle.",
  period: 2,
  discoverer: "Simon Norton",
  year: 1970,
};

export const pulsar: CatalogueEntry = {
  name: "pulsar",
  title: "Pulsar",
  kind: "oscillator",
  description: "A large, fourfold flower that grows from random cells surprisingly often.",
  period: 3,
  discoverer: "John Conway",
};

export const mold: CatalogueEntry = {
  name: "mold",
  title: "Mold",
  kind: "oscillator",
  description: "A loaf with a few cells that flicker along one side.",
  period: 4,
  discoverer: "Achim Flammenkamp",
  year: 1988,
};

export const octagon: CatalogueEntry = {
  name: "octagon",
  title: "Octagon 2",
  kind: "oscillator",
  description: "An eight-sided ring that breathes in and out; the first to be found with period 5.",
  period: 5,
  discoverer: "Sol Goodman and Arthur Taber",
  year: 1971,
};

export const figureEight: CatalogueEntry = {
  name: "figure-eight",
  title: "Figure eight",
  kind: "oscillator",
  description: "Two squares of nine that burst into sparks and gather again.",
  period: 8,
  discoverer: "Simon Norton",
  year: 1970,
  aliases: ["figure 8"],
};

export const koksGalaxy: CatalogueEntry = {
  name: "koks-galaxy",
  title: "Kok's galaxy",
  kind: "oscillator",
  description: "Four bars that unwind into spiral arms and wind up again.",
  period: 8,
  discoverer: "Jan Kok",
  year: 1971,
};

export const tumbler: CatalogueEntry = {
  name: "tumbler",
  title: "Tumbler",
  kind: "oscillator",
  description: "Two mirrored halves that turn upside down every seven generations.",
  period: 14,
  discoverer: "George Collins",
  year: 1970,
};

export const pentadecathlon: CatalogueEntry = {
  name: "pentadecathlon",
  title: "Pentadecathlon",
  kind: "oscillator",
  description: "What a row of ten cells becomes. The sparks at its ends can turn a glider around.",
  period: 15,
  discoverer: "John Conway",
  year: 1970,
};

export const queenBeeShuttle: CatalogueEntry = {
  name: "queen-bee-shuttle",
  title: "Queen bee shuttle",
  kind: "oscillator",
  description:
    "An arrowhead that lays a beehive at each turn, for a block and an eater to clear away.",
  period: 30,
  discoverer: "Bill Gosper",
  year: 1970,
};

export const reflector: CatalogueEntry = {
  name: "reflector",
  title: "Reflector",
  kind: "oscillator",
  description: "Two pentadecathlons send a glider back and forth forever.",
  period: 60,
  aliases: ["relay"],
};

export const glider: CatalogueEntry = {
  name: "glider",
  title: "Glider",
  kind: "spaceship",
  description:
    "Five cells that walk across the board: the smallest spaceship, and the game's emblem.",
  period: 4,
  speed: "c/4 diagonal",
  discoverer: "Richard Guy",
};

export const spaceship: CatalogueEntry = {
  name: "spaceship",
  title: "Lightweight spaceship",
  kind: "spaceship",
  description: "The smallest ship that flies along a row, and none flies faster.",
  period: 4,
  speed: "c/2 orthogonal",
  discoverer: "John Conway",
  year: 1970,
  aliases: ["LWSS"],
};

export const middleweightSpaceship: CatalogueEntry = {
  name: "middleweight-spaceship",
  title: "Middleweight spaceship",
  kind: "spaceship",
  description: "One cell longer than the lightweight, with a spark on its side.",
  period: 4,
  speed: "c/2 orthogonal",
  discoverer: "John Conway",
  year: 1970,
  aliases: ["MWSS"],
};

export const heavyweightSpaceship: CatalogueEntry = {
  name: "heavyweight-spaceship",
  title: "Heavyweight spaceship",
  kind: "spaceship",
  description: "The longest of the family that can fly without an escort.",
  period: 4,
  speed: "c/2 orthogonal",
  discoverer: "John Conway",
  year: 1970,
  aliases: ["HWSS"],
};

export const weekender: CatalogueEntry = {
  name: "weekender",
  title: "Weekender",
  kind: "spaceship",
  description: "A broad ship that takes a week of generations to move two cells.",
  period: 7,
  speed: "2c/7 orthogonal",
  discoverer: "David Eppstein",
  year: 2000,
};

export const loafer: CatalogueEntry = {
  name: "loafer",
  title: "Loafer",
  kind: "spaceship",
  description: "A slow ship that nudges a loaf along in front of it.",
  period: 7,
  speed: "c/7 orthogonal",
  discoverer: "Josh Ball",
  year: 2013,
};

export const copperhead: CatalogueEntry = {
  name: "copperhead",
  title: "Copperhead",
  kind: "spaceship",
  description: "A small, very slow ship that went unnoticed for 46 years.",
  period: 10,
  speed: "c/10 orthogonal",
  discoverer: "zdr",
  year: 2016,
};

export const gosperGliderGun: CatalogueEntry = {
  name: "gosper-glider-gun",
  title: "Gosper glider gun",
  kind: "gun",
  description:
    "Two queen bees collide and make a glider each time: the first proof that a pattern can grow forever.",
  period: 30,
  discoverer: "Bill Gosper",
  year: 1970,
  aliases: ["Gosper gun"],
};

export const simkinGliderGun: CatalogueEntry = {
  name: "simkin-glider-gun",
  title: "Simkin glider gun",
  kind: "gun",
  description: "A small explosion runs around a track of blocks, and sheds a glider on each lap.",
  period: 120,
  discoverer: "Michael Simkin",
  year: 2015,
};

export const pufferTrain: CatalogueEntry = {
  name: "puffer-train",
  title: "Puffer train",
  kind: "puffer",
  description:
    "Two lightweight ships escort an engine whose smoke takes thousands of generations to settle.",
  period: 140,
  speed: "c/2 orthogonal",
  discoverer: "Bill Gosper",
};

export const blinkerPuffer: CatalogueEntry = {
  name: "blinker-puffer",
  title: "Blinker puffer",
  kind: "puffer",
  description: "A tidy puffer that leaves one straight line of blinkers.",
  period: 8,
  speed: "c/2 orthogonal",
  discoverer: "Robert Wainwright",
  year: 1984,
};

export const spaceRake: CatalogueEntry = {
  name: "space-rake",
  title: "Space rake",
  kind: "puffer",
  description: "A convoy that fires gliders as it flies.",
  period: 20,
  speed: "c/2 orthogonal",
};

export const blockLayer: CatalogueEntry = {
  name: "block-layer",
  title: "Block layer",
  kind: "puffer",
  description:
    "Ten cells, the fewest that can grow forever, become a switch engine that lays a zigzag of blocks.",
  period: 288,
  speed: "c/12 diagonal",
  discoverer: "Paul Callahan",
  year: 1997,
  aliases: ["block-laying switch engine", "10-cell infinite growth"],
};

export const max: CatalogueEntry = {
  name: "max",
  title: "Max",
  kind: "puffer",
  description:
    "A space filler: its four corners fly apart and stretch stripes over the whole plane.",
  period: 4,
  speed: "c/2 orthogonal",
  discoverer: "Tim Coe",
  aliases: ["spacefiller"],
};

export const diehard: CatalogueEntry = {
  name: "diehard",
  title: "Diehard",
  kind: "methuselah",
  description: "Seven cells that struggle on for a long time and then vanish without a trace.",
  lifespan: 130,
};

export const bHeptomino: CatalogueEntry = {
  name: "b-heptomino",
  title: "B-heptomino",
  kind: "methuselah",
  description: "A common burst that surges forward, and so drives many guns and puffers.",
  lifespan: 148,
};

export const piHeptomino: CatalogueEntry = {
  name: "pi-heptomino",
  title: "Pi-heptomino",
  kind: "methuselah",
  description: "A little arch that blooms into a symmetrical cloud.",
  lifespan: 173,
};

export const thunderbird: CatalogueEntry = {
  name: "thunderbird",
  title: "Thunderbird",
  kind: "methuselah",
  description: "A letter T with a gap, which spreads a pair of wings.",
  lifespan: 243,
};

export const rPentomino: CatalogueEntry = {
  name: "r-pentomino",
  title: "R-pentomino",
  kind: "methuselah",
  description:
    "Five cells that erupt for over a thousand generations. The glider was first seen among its debris.",
  lifespan: 1103,
};

export const acorn: CatalogueEntry = {
  name: "acorn",
  title: "Acorn",
  kind: "methuselah",
  description: "Seven cells that grow into 633, among them 13 gliders.",
  lifespan: 5206,
  discoverer: "Charles Corderman",
};

export const rabbits: CatalogueEntry = {
  name: "rabbits",
  title: "Rabbits",
  kind: "methuselah",
  description: "Nine cells that keep breeding long after the acorn has settled.",
  lifespan: 17331,
  discoverer: "Andrew Trevorrow",
  year: 1986,
};

export const replicator: CatalogueEntry = {
  name: "replicator",
  title: "HighLife replicator",
  kind: "other-rule",
  description: "It becomes two copies of itself in 12 generations, and they do the same.",
  rule: "B36/S23",
  discoverer: "Nathan Thompson",
  year: 1994,
};

export const dayAndNightShip: CatalogueEntry = {
  name: "day-and-night-ship",
  title: "Day & Night ship",
  kind: "other-rule",
  description: "A ship of the rule in which live and dead cells behave alike.",
  rule: "B3678/S34678",
  period: 14,
  speed: "c/7 orthogonal",
};

export const seedsShip: CatalogueEntry = {
  name: "seeds-ship",
  title: "Seeds ship",
  kind: "other-rule",
  description:
    "No cell survives in Seeds, so this ship is born again at each step, at the speed of light.",
  rule: "B2/S",
  period: 1,
  speed: "c orthogonal",
};

export const maze: CatalogueEntry = {
  name: "maze",
  title: "Maze",
  kind: "other-rule",
  description: "Under the Maze rule, the acorn's seven cells grow into endless winding corridors.",
  rule: "B3/S12345",
};

export const hexP3: CatalogueEntry = {
  name: "hex-p3",
  title: "Hexagonal period 3",
  kind: "other-rule",
  description: "Six hexagons that pass through three shapes.",
  rule: "B2/S34H",
  period: 3,
};

export const hexP4: CatalogueEntry = {
  name: "hex-p4",
  title: "Hexagonal period 4",
  kind: "other-rule",
  description: "Three hexagons in a line, none of them touching, are enough to oscillate.",
  rule: "B2/S34H",
  period: 4,
};

export const hexP12: CatalogueEntry = {
  name: "hex-p12",
  title: "Hexagonal period 12",
  kind: "other-rule",
  description: "Five hexagons that take twelve generations to find their places again.",
  rule: "B2/S34H",
  period: 12,
};

export const hexShip: CatalogueEntry = {
  name: "hex-ship",
  title: "Hexagonal ship",
  kind: "other-rule",
  description: "Nine hexagons that swim along one of the grid's three axes.",
  rule: "B245/S3H",
  period: 10,
  speed: "c/5 orthogonal",
};
