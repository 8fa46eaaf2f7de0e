// Where the recursion ends: four leaves side by side, as 32 rows of one word each.
import { CONWAY } from "../../rules/rule.js";
import type { Setup } from "../../world/base-world.js";
import { LEAF_SIDE, NODE_WORDS } from "./layout.js";
import type { NodePool } from "./node-pool.js";

const SIDE = 32;
/** How far in the middle leaf lies, and so how many generations ahead it can be known. */
export const INSET = 8;

const rows = new Int32Array(SIDE);
const leaf = new Int32Array(NODE_WORDS);

export function loadSquare({ words }: NodePool, nw: number, ne: number, sw: number, se: number) {
  loadHalf(words, nw * NODE_WORDS, ne * NODE_WORDS, 0);
  loadHalf(words, sw * NODE_WORDS, se * NODE_WORDS, LEAF_SIDE);
}

function loadHalf(words: Int32Array, west: number, east: number, top: number): void {
  for (let word = 0; word < NODE_WORDS; word++) {
    const left = words[west + word]!;
    const right = words[east + word]!;
    rows[top + 2 * word] = (left & 0xffff) | (right << 16);
    rows[top + 2 * word + 1] = (left >>> 16) | (right & ~0xffff);
  }
}

/** The leaf that has its top left at x,y of the square. */
export function cutLeaf(pool: NodePool, x: number, y: number): number {
  for (let word = 0; word < NODE_WORDS; word++) {
    leaf[word] = ((rows[y + 2 * word]! >> x) & 0xffff) | ((rows[y + 2 * word + 1]! >> x) << 16);
  }
  return pool.leaf(leaf);
}

/** Steps the square, by up to {@link INSET} generations. Only its middle leaf comes out right. */
export type SquareStepper = (generations: number) => void;

/** Worlds share the kernel, so the stepper is good only until anything else steps. */
export function squareStepperFor({ rule, kernelFor }: Setup): SquareStepper {
  if (rule.text === CONWAY) return stepConway;
  const kernel = kernelFor(Infinity, rule);
  const stride = 4;
  const page = (SIDE + 2) * stride;
  const memory = kernel.reserve(2 * page);
  kernel.setRule(rule);
  return (generations) => {
    let present = stride;
    for (let row = 0; row < SIDE; row++) memory[present + row * stride] = rows[row]!;
    for (let top = INSET + 1 - generations; top <= INSET; top++) {
      const next = (present + page) % (2 * page);
      kernel.stepRows(present + top * stride, next + top * stride, stride, 1, SIDE - 2 * top);
      present = next;
    }
    for (let row = INSET; row < SIDE - INSET; row++) rows[row] = memory[present + row * stride]!;
  };
}

/** Each row's sums of three cells are worked out once, and serve the rows above and below it too. */
function stepConway(generations: number): void {
  for (let top = INSET + 1 - generations; top <= INSET; top++) {
    const above = rows[top - 1]!;
    let aboveOnes = (above << 1) ^ above ^ (above >> 1);
    let aboveTwos = ((above << 1) & above) | (((above << 1) ^ above) & (above >> 1));
    let alive = rows[top]!;
    let besideOnes = (alive << 1) ^ (alive >> 1);
    let besideTwos = (alive << 1) & (alive >> 1);
    for (let row = top; row < SIDE - top; row++) {
      const below = rows[row + 1]!;
      const outerOnes = (below << 1) ^ (below >> 1);
      const outerTwos = (below << 1) & (below >> 1);
      const belowOnes = outerOnes ^ below;
      const belowTwos = outerTwos | (outerOnes & below);

      const odd = aboveOnes ^ belowOnes;
      const carry = (aboveOnes & belowOnes) | (odd & besideOnes);
      const oneTwo =
        (aboveTwos ^ belowTwos ^ besideTwos ^ carry) &
        ~((aboveTwos & belowTwos) | (besideTwos & carry));
      rows[row] = ((odd ^ besideOnes) | alive) & oneTwo;

      aboveOnes = besideOnes ^ alive;
      aboveTwos = besideTwos | (besideOnes & alive);
      alive = below;
      besideOnes = outerOnes;
      besideTwos = outerTwos;
    }
  }
}
