// Splits a repeating pattern into objects that behave the same without each other. For example, a
// traffic light splits into four blinkers.
import { COPY_COST, forEachItem, type Task } from "../task.js";
import type { LiveCell } from "../rect.js";
import { offsetsOf } from "../rules/neighbors.js";
import type { Rule } from "../rules/rule.js";
import { bitAt, isBorn } from "../rules/table.js";
import { CellMap } from "./cell-map.js";
import type { Recurrence } from "./recurrence.js";

/** A live cell of one generation, in a union-find forest. */
interface PartNode {
  parent: PartNode | undefined;
}

/** A live neighbor of a dead cell, and its bit in that cell's 3 by 3 square. */
interface Neighbor {
  node: PartNode;
  bit: number;
}

function rootOf(node: PartNode): PartNode {
  for (; node.parent; node = node.parent) node.parent = node.parent.parent ?? node.parent;
  return node;
}

function join(node: PartNode, other: PartNode | undefined): void {
  if (other && rootOf(other) !== rootOf(node)) rootOf(other).parent = rootOf(node);
}

/**
 * Returns the cells of the first phase, grouped into parts. The last phase must be the first one
 * moved by `dx` and `dy`.
 */
export function* independentParts(
  rule: Rule,
  phases: readonly LiveCell[][],
  { dx, dy }: Pick<Recurrence, "dx" | "dy">,
): Task<LiveCell[][]> {
  const offsets = offsetsOf(rule.neighborhood);
  /** For each cell that stays dead, its live neighbors, if they may belong to different parts. */
  const crowds: Neighbor[][] = [];

  const first = nodesOf(phases[0]!);
  let now = first;
  for (let phase = 1; phase < phases.length; phase++) {
    yield { cost: COPY_COST * offsets.length * phases[phase]!.length };
    const next = nodesOf(phases[phase]!);
    const deadCells = new CellMap<Neighbor[]>();
    const gaps: [neighbors: Neighbor[], born: PartNode | undefined][] = [];
    for (const [x, y, state = 1] of phases[phase - 1]!) {
      const node = now.get(x, y)!;
      join(node, next.get(x, y));
      for (const [i, j] of offsets) {
        const neighbor = now.get(x + i, y + j);
        if (neighbor) join(node, neighbor);
        else if (state === 1 && !deadCells.get(x + i, y + j)?.push({ node, bit: bitAt(-i, -j) })) {
          const neighbors = [{ node, bit: bitAt(-i, -j) }];
          deadCells.set(x + i, y + j, neighbors);
          gaps.push([neighbors, next.get(x + i, y + j)]);
        }
      }
    }
    for (const [neighbors, born] of gaps) {
      if (born) neighbors.forEach(({ node }) => join(node, born));
      else if (neighbors.some(({ node }) => rootOf(node) !== rootOf(neighbors[0]!.node)))
        crowds.push(neighbors);
    }
    now = next;
  }
  for (const [x, y] of phases[0]!) join(first.get(x, y)!, now.get(x + dx, y + dy));

  // A part that would cause a birth by itself depends on the parts that prevent that birth.
  for (let joined = true; joined;) {
    joined = false;
    yield* forEachItem(crowds, 2 * COPY_COST, (crowd) => {
      const roots = crowd.map(({ node }) => rootOf(node));
      const squareOf = (root: PartNode) =>
        crowd.reduce((square, { bit }, at) => (roots[at] === root ? square | bit : square), 0);
      if (!roots.some((root) => isBorn(rule, squareOf(root)))) return;
      roots.forEach((root) => join(roots[0]!, root));
      joined = true;
    });
  }

  const parts = new Map<PartNode, LiveCell[]>();
  for (const cell of phases[0]!) {
    const root = rootOf(first.get(cell[0], cell[1])!);
    if (!parts.get(root)?.push(cell)) parts.set(root, [cell]);
  }
  return [...parts.values()];
}

function nodesOf(cells: readonly LiveCell[]): CellMap<PartNode> {
  const nodes = new CellMap<PartNode>();
  for (const [x, y] of cells) nodes.set(x, y, { parent: undefined });
  return nodes;
}
