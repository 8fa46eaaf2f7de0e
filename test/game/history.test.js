import fc from "fast-check";
import { createLifeState, lifeReducer } from "react-lifeboard";
import { soup } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { referenceStep } from "../support/reference.js";
import { EXHAUSTIVE } from "../support/tags.js";
import { cellsOf } from "../support/cells.js";

const BOARD = { edges: "torus", width: 12, height: 9 };
const run = (state, ...actions) => actions.reduce(lifeReducer, state);
const draw = (cell, merge) => ({ type: "set", cells: [cell], state: 1, merge });
const [STEP, BACK, UNDO, REDO] = ["step", "back", "undo", "redo"].map((type) => ({ type }));

test("the reducer does not mutate its state argument", () => {
  const state = run(createLifeState({ pattern: "glider" }), STEP, draw([0, 0]));
  const before = JSON.stringify(state);
  for (const type of ["step", "back", "undo", "redo", "clear", "reset"]) {
    expect(cellsOf(lifeReducer(state, { type }).world)).toEqual(
      cellsOf(lifeReducer(state, { type }).world),
    );
  }
  expect(JSON.stringify(state)).toBe(before);
});

test("any sequence of step and back matches the reference implementation", () => {
  const first = createLifeState({ pattern: soup(BOARD) });
  const truth = [cellsOf(first.world)];
  const moves = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 100, maxLength: 150 });
  fc.assert(
    fc.property(moves, (list) => {
      let [state, generation] = [first, 0];
      for (const move of list) {
        state = run(state, { type: move < 0 ? "back" : "step", generations: Math.abs(move) });
        generation = Math.max(0, generation + move);
        while (truth.length <= generation) truth.push(referenceStep(truth.at(-1), BOARD));
        expect([state.world.generation, cellsOf(state.world)]).toEqual([
          generation,
          truth[generation],
        ]);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("back stops at the last edit, even after a long run", () => {
  const edited = run(createLifeState({ pattern: "glider" }), STEP, draw([0, 0]));
  const later = run(edited, ...Array(5000).fill(STEP));
  expect(later.checkpoints.length).toBeLessThan(50);
  expect(run(later, { type: "back", generations: 5000 }, BACK).world).toBe(edited.world);
});

/** Returns the total size of all worlds that are reachable from a state. */
function bytesHeldBy(state) {
  const reached = new Set([state]);
  let bytes = 0;
  for (const value of reached) {
    if (value instanceof state.world.constructor) bytes += value.bytes;
    else if (value instanceof Object) for (const each of Object.values(value)) reached.add(each);
  }
  return bytes;
}

test("history stays within 32 MB through edits, undo and redo", () => {
  // After a step, an undo snapshot keeps two different worlds: the current one and its origin.
  const edits = Array.from({ length: 20 }, (_, x) => [draw([x * 3, 0]), STEP]).flat();
  const actions = [...edits, ...[STEP, UNDO, REDO].flatMap((action) => Array(20).fill(action))];
  let state = createLifeState({ pattern: "glider", width: 3000, height: 3000 });
  const sizes = actions.map((action) => bytesHeldBy((state = run(state, action))));
  expect(40 * state.world.bytes).toBeGreaterThan(32 * 2 ** 20);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(32 * 2 ** 20);
  expect(Math.max(...sizes)).toBeGreaterThan(24 * 2 ** 20);
  expect(state.world.generation).toBe(40);
  expect(run(state, draw([0, 0]), draw([3, 0]), UNDO).world.population).toBe(5 + 1);
});

test("a merged stroke is one undo step, even across generations", () => {
  const first = run(createLifeState({ pattern: "block" }), { type: "play" });
  const stroke = run(first, draw([0, 0]), STEP, draw([1, 0], true), draw([2, 0], true));
  const undone = run(stroke, UNDO);
  expect(undone.world).toBe(first.world);
  expect(undone.running).toBe(false);
  expect(run(undone, REDO).world).toBe(stroke.world);
});

test.each([{ type: "clear" }, { type: "reset" }, { type: "load", options: { pattern: "pulsar" } }])(
  "undo reverts $type, and a later edit does not merge into that undo step",
  (action) => {
    const before = run(createLifeState({ pattern: "glider" }), STEP);
    const after = run(before, action);
    expect(run(after, UNDO).world).toBe(before.world);
    expect(run(after, UNDO, { type: "reset" }).world).toBe(before.resetWorld);
    expect(run(after, draw([0, 0], true), UNDO).world).toBe(after.world);
  },
);

test("a new edit clears the redo stack", () => {
  const state = run(createLifeState(BOARD), draw([0, 0]), UNDO, draw([1, 1]), REDO);
  expect(cellsOf(state.world)).toEqual([[1, 1]]);
});

test("an unknown action leaves the state unchanged", () => {
  const failed = run(createLifeState(BOARD), { type: "step", generations: -1 });
  expect(failed.error.code).toBe("invalid-option");
  expect(run(failed, { type: "todos/add" })).toBe(failed);
});

test("rewind returns to the last edit, even after undo and redo", () => {
  const drawn = run(createLifeState({ pattern: "glider" }), { type: "clear" }, draw([0, 0]));
  const later = run(drawn, { type: "play" }, { type: "step", generations: 9 }, UNDO, REDO);
  expect(later.world.generation).toBe(9);
  expect(run(later, { type: "rewind" })).toMatchObject({ world: drawn.world, running: false });
  expect(cellsOf(run(later, { type: "back", generations: 9 }).world)).toEqual([[0, 0]]);
  expect(run(later, { type: "reset" }).world.population).toBe(5);
});

test("loaded patterns count toward the memory limit of the undo stack", EXHAUSTIVE, () => {
  let state = createLifeState();
  for (let seed = 0; seed < 40; seed++) {
    state = run(state, {
      type: "load",
      options: { pattern: soup({ width: 1000, height: 1000, seed }) },
    });
  }
  const bytes = state.undoStack.map(
    ({ world, loaded }) => world.bytes + loaded.options.pattern.encoded.length,
  );
  expect(40 * bytes[0]).toBeGreaterThan(24 * 2 ** 20);
  expect(bytes.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(16 * 2 ** 20);
});

test("on a large board, redo reaches the newest state", () => {
  let newest = createLifeState({ width: 5000, height: 5000 });
  for (let x = 0; x < 8; x++) newest = run(newest, draw([x * 3, 0]), STEP, draw([x * 3, 9]));
  expect(newest.undoStack.length).toBeLessThan(16);
  expect(run(newest, ...Array(16).fill(UNDO), ...Array(16).fill(REDO)).world).toBe(newest.world);
});
