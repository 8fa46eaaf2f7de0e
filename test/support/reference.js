// Life written as plainly as possible, sharing nothing with src/. Cells are [x, y] pairs.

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
  const left = list.reduce((least, [x]) => Math.min(least, x), Infinity);
  return list.map(([x, y]) => [x - left, y - list[0][1]]);
}

/** Where a place just outside the board reads from: a cell, or a fixed state. */
function lookUp(x, y, { edges, width: w, height: h, shift = 0, sideways = false }) {
  const ox = x < 0 ? -1 : x >= w ? 1 : 0;
  const oy = y < 0 ? -1 : y >= h ? 1 : 0;
  if (edges === "infinite" || (!ox && !oy)) return [x, y];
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

function candidates(cells, { edges, width, height }) {
  if (edges !== "infinite") {
    return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
  }
  const near = cells.flatMap(([x, y]) => [
    [x, y],
    ...OFFSETS[""].map(([dx, dy]) => [x + dx, y + dy]),
  ]);
  return [...new Map(near.map((cell) => [String(cell), cell])).values()];
}

/** The live cells so many generations later, in reading order. The rule is spelled "B3/S23", or is a function. */
export function referenceStep(cells, { rule = "B3/S23", ...board } = {}, generations = 1) {
  board.edges ??= "infinite";
  const [, birth, survival, letter] = /^B(\d*)\/S(\d*)([HV]?)$/.exec(rule) ?? [];
  let current = [...cells];
  for (let generation = 0; generation < generations; generation++) {
    const alive = new Set(current.map(String));
    const isAlive = (x, y) => {
      const source = lookUp(x, y, board);
      return typeof source === "boolean" ? source : alive.has(String(source));
    };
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
