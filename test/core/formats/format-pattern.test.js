import fc from "fast-check";
import {
  createWorld,
  encodeWorld,
  formatPattern,
  jump,
  parsePattern,
  patternFromCells,
  readPattern,
  soup,
} from "react-lifeboard/core";
import { library, pulsar } from "react-lifeboard/patterns";
import { expect, test } from "vitest";
import { shapeOf } from "../../support/reference.js";
import { anyWorld } from "./any-world.js";
import { factsOf, outcomeOf } from "./helpers.js";
import { cellsOf } from "../../support/cells.js";

const reload = (source, format) => createWorld({ pattern: formatPattern(source, format) });
const GLIDER = parsePattern(
  "#N Glider\n#O Guy\n#C It moves.\nx = 3, y = 3, rule = 23/36\nbo$2bo$3o!",
);

test.each([
  ["rle", "#N Glider\n#O Guy\n#C It moves.\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n"],
  ["plaintext", "!Name: Glider\n!Author: Guy\n!Rule: B36/S23\n! It moves.\n!\n.O.\n..O\nOOO\n"],
  ["life106", "#Life 1.06\n#R B36/S23\n1 0\n2 1\n0 2\n1 2\n2 2\n"],
])("writes a glider and its metadata as %s", (format, text) => {
  expect(formatPattern(GLIDER, format)).toBe(text);
});

test("a world saved as RLE loads unchanged, and evolves in the same way", () => {
  fc.assert(
    fc.property(anyWorld, (world) => {
      const again = reload(world, "rle");
      expect(factsOf(again)).toEqual(factsOf(world));
      expect(factsOf(again.step(12))).toEqual(factsOf(world.step(12)));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("plaintext keeps the shape and rule, and Life 1.06 also keeps the position", () => {
  fc.assert(
    fc.property(anyWorld, (world) => {
      const [plain, listed] = [reload(world, "plaintext"), reload(world, "life106")];
      expect(shapeOf(plain.cells())).toEqual(shapeOf(world.cells()));
      expect([...listed.cells()]).toEqual([...world.cells()]);
      expect([plain.rule, listed.rule]).toEqual([world.rule, world.rule]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("RLE keeps the cells in the hidden margin", () => {
  const world = createWorld({ pattern: "glider", edges: "margin", width: 8, height: 8 }).step(32);
  expect(world.population).toBe(0);
  expect(parsePattern(formatPattern(world, "rle")).population).toBe(5);
});

test("a Klein bottle that was resized to an odd side can be saved", () => {
  const even = createWorld({ pattern: "glider", rule: "B3/S23:K10*+1,8" });
  const odd = createWorld({ pattern: even, width: 11 });
  expect(factsOf(reload(odd, "rle").step(60))).toEqual(factsOf(odd.step(60)));
});

test("a soup saved as RLE keeps its torus, in lines of whole tokens up to 70 characters", () => {
  const pattern = soup({ width: 200, height: 30, density: 0.05 });
  const text = formatPattern(pattern, "rle");
  expect(factsOf(createWorld({ pattern: text }))).toEqual(factsOf(createWorld({ pattern })));
  for (const line of text.trim().split("\n").slice(2)) expect(line).toMatch(/^.{0,69}[bo$!]$/);
});

test.each(["rle", "plaintext"])("a name or comment is never read back as cells in %s", (format) => {
  const pattern = patternFromCells([[0, 0]], { name: "a\n3o!", comments: ["x = 9, y = 9\rOOO"] });
  expect(cellsOf(formatPattern(pattern, format))).toHaveLength(1);
});

test("writes a macrocell pattern", async () => {
  const tree = await readPattern(new Blob(["[M2]\n#N Glider\n.*$..*$***$\n4 0 0 0 1\n"]));
  expect(formatPattern(tree, "plaintext")).toBe("!Name: Glider\n!\n.O.\n..O\nOOO\n");
  expect(factsOf(reload(tree, "rle"))).toEqual(factsOf(createWorld({ pattern: tree })));
});

test("throws if the output would be too large", async () => {
  const farApart = parsePattern("o99999$99999bo!");
  expect(outcomeOf(() => formatPattern(farApart, "plaintext")).code).toBe("too-large");
  const billions = await jump(
    createWorld({ pattern: "gosper-glider-gun", edges: "infinite" }),
    3e10,
  );
  expect(outcomeOf(() => formatPattern(billions, "rle")).code).toBe("too-large");
  expect(outcomeOf(() => encodeWorld(billions)).code).toBe("too-large");
});

test("rejects an unknown format or source", () => {
  expect(() => formatPattern(GLIDER, "mc")).toThrow(/rle, plaintext, life106/);
  expect(() => formatPattern(undefined, "rle")).toThrow(/Expected a pattern/);
});

test("a library pattern is written with its title, on the plane", () => {
  for (const source of [pulsar, "pulsar"]) {
    const text = formatPattern(source, "rle");
    expect(text).toMatch(/^#N Pulsar$/m);
    expect(text).toMatch(/^x = 13, y = 13, rule = B3\/S23$/m);
    expect(text).not.toContain("Board:");
  }
});

test("every library pattern runs from its file as it does on the plane, or on a board that it needs", () => {
  for (const pattern of library.filter(({ population }) => population < 500)) {
    const needsBoard = /tube|bounce|dead/.test(pattern.board?.edges);
    const expected = createWorld({ pattern, edges: needsBoard ? undefined : "infinite" });
    const saved = createWorld({ pattern: formatPattern(pattern, "rle"), edges: expected.edges });
    expect(shapeOf(saved.step(8).cells()), pattern.name).toEqual(shapeOf(expected.step(8).cells()));
  }
});

test("a World, and a file with its own grid, keep the board", () => {
  expect(formatPattern(createWorld({ pattern: pulsar }), "rle")).toContain("B3/S23:T29,19");
  expect(formatPattern("x = 3, y = 1, rule = B3/S23:T6,6\n3o!", "rle")).toContain("B3/S23:T6,6");
});
