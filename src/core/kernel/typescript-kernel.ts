import { CONWAY } from "../rules/rule.js";
import type { Kernel } from "./kernel.js";
import * as layout from "./tile-layout.js";
import { facing, slotOfRow } from "./tile-rows.js";

let memory = new Int32Array(0);
let isConway = true;
let [birth, survival] = [0, 0];
// All ones where the neighbourhood has that pair of diagonal neighbours.
let [fallingDiagonal, risingDiagonal] = [-1, -1];

// A column of words with a row more above and below, and the same cells' west and east neighbours.
const BAND = 32;
const west = new Int32Array(BAND + 2);
const middle = new Int32Array(BAND + 2);
const east = new Int32Array(BAND + 2);

function loadRow(row: number, before: number, at: number, after: number): void {
  const cells = memory[at]!;
  west[row + 1] = (cells << 1) | (memory[before]! >>> 31);
  middle[row + 1] = cells;
  east[row + 1] = (cells >>> 1) | (memory[after]! << 31);
}

const majority = (a: number, b: number, c: number) => (a & b) | ((a ^ b) & c);

/** The next generation of a loaded row. Each bit place adds up its own neighbours. */
function nextRow(row: number): number {
  const northWest = west[row]! & fallingDiagonal;
  const north = middle[row]!;
  const northEast = east[row]! & risingDiagonal;
  const southWest = west[row + 2]! & risingDiagonal;
  const south = middle[row + 2]!;
  const southEast = east[row + 2]! & fallingDiagonal;
  const alive = middle[row + 1]!;

  const aboveOnes = northWest ^ north ^ northEast;
  const aboveTwos = majority(northWest, north, northEast);
  const belowOnes = southWest ^ south ^ southEast;
  const belowTwos = majority(southWest, south, southEast);
  const besideOnes = west[row + 1]! ^ east[row + 1]!;
  const besideTwos = west[row + 1]! & east[row + 1]!;

  const ones = aboveOnes ^ belowOnes ^ besideOnes;
  const carry = majority(aboveOnes, belowOnes, besideOnes);
  const rowTwos = aboveTwos ^ belowTwos ^ besideTwos;
  const rowFours = majority(aboveTwos, belowTwos, besideTwos);
  const twos = rowTwos ^ carry;
  if (isConway) return (ones | alive) & twos & ~rowFours;
  return applyRule(alive, ones, twos, rowFours ^ (rowTwos & carry), rowFours & rowTwos & carry);
}

function applyRule(alive: number, ones: number, twos: number, fours: number, eights: number) {
  let next = 0;
  for (let count = 0; count <= 8; count++) {
    const living = (-((birth >> count) & 1) & ~alive) | (-((survival >> count) & 1) & alive);
    if (!living) continue;
    const mismatch =
      (ones ^ -(count & 1)) |
      (twos ^ -((count >> 1) & 1)) |
      (fours ^ -((count >> 2) & 1)) |
      (eights ^ -(count >> 3));
    next |= living & ~mismatch;
  }
  return next;
}

function loadTileRow(row: number, tile: number, page: number, links: readonly number[]): void {
  const slot = page + slotOfRow(row & 31);
  const [before, at, after] = [links[0]!, links[1]!, links[2]!];
  const linked = tile + layout.LINKS;
  const own = at < 0 ? tile : memory[linked + at]!;
  loadRow(row, memory[linked + before]! + slot, own + slot, memory[linked + after]! + slot);
}

const ABOVE = [layout.NORTH_WEST, layout.NORTH, layout.NORTH_EAST];
const LEVEL = [layout.WEST, -1, layout.EAST];
const BELOW = [layout.SOUTH_WEST, layout.SOUTH, layout.SOUTH_EAST];

/** The kernel that runs everywhere: 32 cells an operation. */
export const typescriptKernel: Kernel = {
  reserve(words) {
    if (memory.length < words) {
      const larger = new Int32Array(words);
      larger.set(memory);
      memory = larger;
    }
    return memory;
  },

  setRule(rule) {
    ({ birth, survival } = rule);
    isConway = rule.text === CONWAY;
    fallingDiagonal = rule.neighborhood === "von-neumann" ? 0 : -1;
    risingDiagonal = rule.neighborhood === "moore" ? -1 : 0;
  },

  stepRows(from, to, stride, columns, rows) {
    for (let top = 0; top < rows; top += BAND) {
      const height = Math.min(BAND, rows - top);
      for (let start = top * stride; start < top * stride + columns; start++) {
        for (let row = -1; row <= height; row++) {
          const at = from + start + row * stride;
          loadRow(row, at - 1, at, at + 1);
        }
        for (let row = 0; row < height; row++) memory[to + start + row * stride] = nextRow(row);
      }
    }
  },

  stepTile(tile, page) {
    for (let row = -1; row <= BAND; row++) {
      loadTileRow(row, tile, page, row < 0 ? ABOVE : row < BAND ? LEVEL : BELOW);
    }
    let [top, change, all] = [0, 0, 0];
    for (let row = 0; row < BAND; row++) {
      const at = tile + (page ^ layout.PAGE_WORDS) + slotOfRow(row);
      const next = nextRow(row);
      change = next ^ memory[at]!;
      memory[at] = next;
      all |= change;
      if (row === 0) top = change;
    }
    return facing(top, change, all);
  },
};
