// Turns a rule's table into a reduced decision diagram, which steps a whole word of cells with one
// select per node.
import { hashInteger } from "../bits.js";
import type { Kernel } from "./kernel.js";

/**
 * Values 0 and 1 are dead and alive. Node n produces value n + 2, which is `ifDead` or `ifAlive`
 * depending on one of the nine cells.
 */
export interface Node {
  /** The index of the tested cell in the 3 by 3 square, in reading order. */
  readonly cell: number;
  readonly ifDead: number;
  readonly ifAlive: number;
}

export interface Diagram {
  readonly nodes: readonly Node[];
  readonly result: number;
}

const ORDERS_TO_TRY = 200;

function inOrder(table: Uint8Array, order: readonly number[]): Diagram {
  const nodes: Node[] = [];
  const known = new Map<number, number>();
  function decide(depth: number, square: number): number {
    const cell = order[depth];
    if (cell === undefined) return table[square]!;
    const [ifDead, ifAlive] = [
      decide(depth + 1, square),
      decide(depth + 1, square | (256 >> cell)),
    ];
    if (ifDead === ifAlive) return ifDead;
    const key = (ifDead * 512 + ifAlive) * 9 + cell;
    if (!known.has(key)) known.set(key, nodes.push({ cell, ifDead, ifAlive }) + 1);
    return known.get(key)!;
  }
  return { result: decide(0, 0), nodes };
}

/**
 * Returns a small diagram for a table. The size depends on the order in which the cells are tested,
 * so the search swaps pairs of cells and keeps each swap that adds no nodes.
 */
export function diagramOf(table: Uint8Array): Diagram {
  let order = [4, 1, 3, 5, 7, 0, 2, 6, 8];
  let best = inOrder(table, order);
  for (let attempt = 1; attempt <= ORDERS_TO_TRY; attempt++) {
    const [first, second] = [attempt % 9, (hashInteger(attempt) >>> 0) % 9];
    const swapped = order.with(first, order[second]!).with(second, order[first]!);
    const diagram = inOrder(table, swapped);
    if (diagram.nodes.length <= best.nodes.length) [order, best] = [swapped, diagram];
  }
  return best;
}

/** Returns a function that steps rows by interpreting a diagram, 32 cells per operation. */
export function createInterpreter(
  { nodes, result }: Diagram,
  memory: () => Int32Array,
): Kernel["stepRows"] {
  const steps = Uint16Array.from(
    nodes.flatMap(({ cell, ifDead, ifAlive }) => [cell, ifDead, ifAlive]),
  );
  const [cells, values] = [new Int32Array(9), new Int32Array(nodes.length + 2)];
  values[1] = -1;
  return (from, to, stride, columns, rows) => {
    const words = memory();
    for (let row = 0; row < rows; row++) {
      for (let place = row * stride; place < row * stride + columns; place++) {
        for (let line = 0, at = from + place - stride; line < 9; line += 3, at += stride) {
          const word = (cells[line + 1] = words[at]!);
          cells[line] = (word << 1) | (words[at - 1]! >>> 31);
          cells[line + 2] = (word >>> 1) | (words[at + 1]! << 31);
        }
        for (let step = 0, value = 2; step < steps.length; step += 3) {
          const ifDead = values[steps[step + 1]!]!;
          values[value++] = ifDead ^ ((ifDead ^ values[steps[step + 2]!]!) & cells[steps[step]!]!);
        }
        words[to + place] = values[result]!;
      }
    }
  };
}
