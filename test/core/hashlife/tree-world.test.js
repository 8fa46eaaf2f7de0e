import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TreeWorld } from "../../../src/core/storage/tree/tree-world.js";
import { createWorld, identify, jump, soup } from "../../../src/core/index.js";
import { saveTree, loadCells } from "../../../src/core/storage/tree/transfer.js";
import { Universe } from "../../../src/core/storage/tree/universe.js";
import { runToEnd } from "../../../src/core/task.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import { GUN, planeOf, scatters } from "./samples.js";

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns });

function blocksOf(world, side, area) {
  const counts = {};
  const add = (column, row, count) =>
    (counts[[column, row]] = (counts[[column, row]] ?? 0) + count);
  world.forEachBlock(side, add, area);
  return counts;
}

/** A plane as a tree, however badly it compresses. */
function asTree(world) {
  const universe = new Universe();
  runToEnd(loadCells(universe, world));
  return new TreeWorld(world.setup, runToEnd(saveTree(universe)));
}

describe("beside the same cells in tiles", () => {
  const pattern = {
    ...soup({ width: 320, height: 250, density: 0.35 }),
    position: { x: -177, y: -100 },
  };
  const start = createWorld({ pattern, edges: "infinite" });
  const [tree, tiles] = [asTree(start.step(2)), start.step(2)];
  const near = fc.integer({ min: -190, max: 190 });

  test("it has the same population, bounds and text", () => {
    expect(tree).toMatchObject({ population: tiles.population, bounds: tiles.bounds });
    expect(String(tree)).toBe(String(tiles));
  });

  test("it has the same cell in each place", () =>
    check(300, near, near, (x, y) => tree.get(x, y) === tiles.get(x, y)));

  test("it has the same cells in an area", () =>
    check(20, fc.record({ x: near, y: near, width: fc.nat(70), height: fc.nat(70) }), (area) => {
      expect([...tree.cells(area)]).toEqual([...tiles.cells(area)]);
    }));

  test.each([4, 8, 16, 32, 64, 128, 256, 2 ** 40])("it has the same blocks of side %d", (side) => {
    const area = { x: -side, y: 0, width: 3 * side, height: 2 * side };
    expect(blocksOf(tree, side)).toEqual(blocksOf(tiles, side));
    expect(blocksOf(tree, side, area)).toEqual(blocksOf(tiles, side, area));
  });

  test("it takes the same edits, and stays as it was", () => {
    check(20, scatters, fc.constantFrom(0, 1), (cells, state) => {
      const [edited, expected] = [tree.set(cells, state), tiles.set(cells, state)];
      expect(edited).toMatchObject({ population: expected.population, bounds: expected.bounds });
      expect(cells.filter(([x, y]) => edited.get(x, y) !== state)).toEqual([]);
    });
    expect(String(tree)).toBe(String(tiles));
  });

  test("it steps the same, whatever the warm pool did last", EXHAUSTIVE, async () => {
    // One soup many times over compresses well, and so stays a tree.
    const patch = [...createWorld({ pattern: soup({ width: 30, height: 30 }) }).cells()];
    const copies = Array.from({ length: 256 }, (_, at) =>
      patch.map(([x, y]) => [x + (at % 16) * 128, y + Math.floor(at / 16) * 128]),
    );
    const large = planeOf(copies.flat());
    const pairs = [[await jump(large, 2), large.step(2)]];
    const someRules = fc.constantFrom("B3/S23", "B3/S23", "B3/S12345");
    check(15, fc.nat(2), fc.integer({ min: 1, max: 3 }), someRules, (pick, generations, rule) => {
      const pair = pairs.at(-1 - (pick % pairs.length));
      expect(pair[0]).toBeInstanceOf(TreeWorld);
      pairs.push(pair.map((pattern) => createWorld({ pattern, rule }).step(generations)));
      expect(String(pairs.at(-1)[0]) === String(pairs.at(-1)[1])).toBe(true);
    });
  });

  test("it moves to a board", () => {
    const onTorus = (pattern) => createWorld({ pattern, edges: "torus", width: 400, height: 300 });
    expect(String(onTorus(tree))).toBe(String(onTorus(tiles)));
  });

  test("its fingerprint goes by shape, not place", () => {
    const moved = asTree(planeOf([...tiles.cells()].map(([x, y]) => [x + 12_345, y - 7])));
    expect(moved.fingerprint()).toBe(tree.fingerprint());
    expect(asTree(tiles.set([[0, 0]], 1 - tree.get(0, 0))).fingerprint()).not.toBe(
      tree.fingerprint(),
    );
  });
});

describe("with five billion cells", async () => {
  const gun = createWorld({ pattern: GUN });
  const world = await jump(gun, 3e10);

  test("it is small, and knows how far the first glider has flown", () => {
    const { x, y, width, height } = gun.step(300).bounds;
    const way = (3e10 - 300) / 4;
    expect(world.bounds).toEqual({ x, y, width: width + way, height: height + way });
    expect(world.bytes).toBeLessThan(100_000);
  });

  test("it is seen from near and from afar", () => {
    const area = { x: 0, y: 0, width: 100, height: 100 };
    expect([...world.cells(area)]).toEqual([...gun.step(900).cells(area)]);
    const counts = Object.values(blocksOf(world, 2 ** 28));
    expect(counts.reduce((sum, count) => sum + count)).toBe(36 + 5e9);
  });

  test("it plays, jumps on and takes edits", async () => {
    let played = world;
    for (let count = 0; count < 30; count++) played = played.step();
    expect(played.population).toBe(36 + 5e9 + 5);
    expect(played.fingerprint()).toBe((await jump(world, 30)).fingerprint());
    expect(world.set([[-1e15, 1e15]], 1).population).toBe(36 + 5e9 + 1);
  });

  test.each([
    ["toString", () => String(world), "too-large"],
    ["cells", () => [...world.cells()], "too-large"],
    ["identify", () => identify(world), "too-large"],
    ["a move to a board", () => createWorld({ pattern: world, edges: "torus" }), "does-not-fit"],
  ])("%s says that it cannot be done", (_name, attempt, code) => {
    expect(attempt).toThrow(expect.objectContaining({ code }));
  });
});
