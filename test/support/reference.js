// A reference implementation of Life, written as plainly as possible and sharing nothing with src/.
// Cells are [x, y] pairs.

const OFFSETS = {
  "": [
    [-1, -1],
    [0, -1],
    [1, -1],
    [-1, 0],
    [1, 0],
    [-1, 1],
    [0, 1],
    [1, 1],
  ],
  H: [
    [-1, -1],
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ],
  V: [
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
  ],
};

const mod = (value, size) => ((value % size) + size) % size;

export const inReadingOrder = (cells) => [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** The cells in reading order, moved so that their bounds start at 0,0. */
export function shapeOf(cells) {
  const list = inReadingOrder(cells);
  const left = list.reduce((min, [x]) => Math.min(min, x), Infinity);
  return list.map(([x, y, ...state]) => [x - left, y - list[0][1], ...state]);
}

/** A world's cells as [x, y, state]. */
export const statesOf = (world) => [...world.cells()].map(([x, y]) => [x, y, world.get(x, y)]);

/** Returns what a position just outside the board reads as: a cell, or a fixed state. */
function lookUp(x, y, { edges, width: w, height: h, shift = 0, sideways = false }) {
  const ox = x < 0 ? -1 : x >= w ? 1 : 0;
  const oy = y < 0 ? -1 : y >= h ? 1 : 0;
  if (edges === "infinite" || (!ox && !oy)) return [x, y];
  if (edges === "tube") return sideways ? [mod(x, w), y] : [x, mod(y, h)];
  if (edges === "corridor") return (sideways ? ox : oy) ? false : [x, y];
  if (edges === "dead") return false;
  if (edges === "alive") return true;
  if (edges === "torus" && sideways) return [mod(x, w), mod(y + ox * shift, h)];
  if (edges === "torus") return [mod(x + oy * shift, w), mod(y, h)];
  if (edges === "klein" && sideways) return [mod(x, w), mod(ox ? h - 1 - y - shift : y, h)];
  if (edges === "klein") return [mod(oy ? w - 1 - x - shift : x, w), mod(y, h)];
  if (ox && oy) return [ox < 0 ? 0 : w - 1, oy < 0 ? 0 : h - 1];
  if (edges === "cross-surface") return oy ? [w - 1 - x, mod(y, h)] : [mod(x, w), h - 1 - y];
  if (edges === "sphere") return oy ? [oy < 0 ? 0 : w - 1, x] : [y, ox < 0 ? 0 : w - 1];
  throw new Error(`The reference has no "${edges}" edges`);
}

/** Returns a function that gives the state at a place. A cell without a state has state 1. */
function stateReader(cells) {
  const rows = new Map();
  for (const [x, y, state = 1] of cells) rows.set(y, (rows.get(y) ?? new Map()).set(x, state));
  return (x, y) => rows.get(y)?.get(x) ?? 0;
}

function isAliveOn(board, stateAt, x, y) {
  const source = lookUp(x, y, board);
  return typeof source === "boolean" ? source : stateAt(source[0], source[1]) === 1;
}

function candidates(cells, { edges, width, height }) {
  if (edges !== "infinite") {
    return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
  }
  const rows = new Map();
  for (const [x, y] of cells) {
    for (const row of [y - 1, y, y + 1])
      rows.set(
        row,
        (rows.get(row) ?? new Set())
          .add(x - 1)
          .add(x)
          .add(x + 1),
      );
  }
  return [...rows].flatMap(([y, columns]) => [...columns].map((x) => [x, y]));
}

/**
 * Returns the live cells after `generations` steps, in reading order. The rule is a string such as
 * "B3/S23", or a function.
 */
export function referenceStep(cells, { rule = "B3/S23", ...board } = {}, generations = 1) {
  board.edges ??= "infinite";
  const [, birth, survival, letter] = /^B(\d*)\/S(\d*)([HV]?)$/.exec(rule) ?? [];
  let current = [...cells];
  for (let generation = 0; generation < generations; generation++) {
    const stateAt = stateReader(current);
    const isAlive = (x, y) => isAliveOn(board, stateAt, x, y);
    current = candidates(current, board).filter(([x, y]) => {
      if (typeof rule === "function")
        return rule(
          +isAlive(x, y),
          OFFSETS[""].map(([dx, dy]) => +isAlive(x + dx, y + dy)),
        );
      const count = OFFSETS[letter].filter(([dx, dy]) => isAlive(x + dx, y + dy)).length;
      return (isAlive(x, y) ? survival : birth).includes(count);
    });
  }
  return inReadingOrder(current);
}

/** For each long-range shape, whether the cell at offset dx, dy is a neighbor. */
const REACHES = {
  M: () => true,
  N: (dx, dy, range) => Math.abs(dx) + Math.abs(dy) <= range,
  C: (dx, dy, range) => Math.hypot(dx, dy) < range + 0.5,
};

function offsetsWithin(range, shape) {
  const steps = Array.from({ length: 2 * range + 1 }, (_, at) => at - range);
  return steps
    .flatMap((dy) => steps.map((dx) => [dx, dy]))
    .filter(([dx, dy]) => (dx || dy) && REACHES[shape](dx, dy, range));
}

/**
 * Returns the first and last column, and the first and last row, that can have cells in the next
 * generation.
 */
function limitsOfNext(cells, board, range) {
  const isTube = board.edges === "tube" || board.edges === "corridor";
  const endless = [
    board.edges === "infinite" || (isTube && !board.sideways),
    board.edges === "infinite" || (isTube && !!board.sideways),
  ];
  return [board.width, board.height].map((side, axis) => {
    const places = cells.map((cell) => cell[axis]);
    return endless[axis]
      ? [Math.min(...places) - range, Math.max(...places) + range]
      : [0, side - 1];
  });
}

/**
 * Returns the cells as [x, y, state] after `generations` steps, under a rule of any family. `lives`
 * receives whether a cell is alive, and which of its neighbors are. `shape` is "H", "V", or a key
 * of REACHES.
 */
export function referenceStates(
  cells,
  { lives, states = 2, range = 1, shape = "M" },
  board,
  generations = 1,
) {
  const offsets = OFFSETS[shape] ?? offsetsWithin(range, shape);
  for (let generation = 0; generation < generations; generation++) {
    const stateAt = stateReader(cells);
    const isAlive = (x, y) => isAliveOn(board, stateAt, x, y);
    const [[left, right], [top, bottom]] = limitsOfNext(cells, board, range);
    cells = [];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const state = stateAt(x, y);
        const isLiving =
          state < 2 &&
          lives(
            state,
            offsets.map(([dx, dy]) => +isAlive(x + dx, y + dy)),
          );
        const next = isLiving ? 1 : state && (state + 1) % states;
        if (next) cells.push([x, y, next]);
      }
    }
  }
  return cells;
}

function colorOfNewborn(parents) {
  const shared = parents.find((color, index) => parents.indexOf(color) !== index);
  return shared ?? [1, 2, 3, 4].find((color) => !parents.includes(color));
}

/**
 * Returns the cells as [x, y, color] after `generations` steps, under Immigration or QuadLife.
 * `alive` edges have color 1.
 */
export function referenceColors(cells, board, generations = 1) {
  for (let generation = 0; generation < generations; generation++) {
    const stateAt = stateReader(cells);
    const [[left, right], [top, bottom]] = limitsOfNext(cells, board, 1);
    cells = [];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const neighbors = OFFSETS[""]
          .map(([dx, dy]) => lookUp(x + dx, y + dy, board))
          .map((source) => (typeof source === "boolean" ? +source : stateAt(...source)))
          .filter(Boolean);
        const color = stateAt(x, y);
        if (color && [2, 3].includes(neighbors.length)) cells.push([x, y, color]);
        if (!color && neighbors.length === 3) cells.push([x, y, colorOfNewborn(neighbors)]);
      }
    }
  }
  return cells;
}
