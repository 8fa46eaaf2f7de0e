// The work of `identify`, `census` and an export's frame range is counted, and has a limit.
import {
  census,
  censusAsync,
  createWorld,
  identify,
  identifyAsync,
  soup,
} from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { runToEnd, SLICE_COST, withinBudget } from "../../../src/core/task.js";
import { takeCensus } from "../../../src/core/objects/census.js";
import { identifying } from "../../../src/core/objects/identify.js";
import { getFrameRange } from "../../../src/view/export/frame-range.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import { expectRefusal } from "../worlds/support.js";

const onPlane = (pattern, rule) => createWorld({ pattern, rule, edges: "infinite" });

const COSTLY = {
  "a soup under Bosco's Rule": createWorld({
    pattern: soup({ width: 30, height: 30, seed: 1 }),
    rule: "Bosco's Rule",
  }),
  "the R-pentomino under Life without Death": onPlane("b2o$2o$bo!", "B3/S012345678"),
  "a cell under B1/S012345678": onPlane("o!", "B1/S012345678"),
  "a soup under Brian's Brain": onPlane(
    soup({ width: 6, height: 6, density: 0.4, seed: 3 }),
    "/2/3",
  ),
  "a block under B12/S1234": onPlane("2o$2o!", "B12/S1234"),
};

function measure(task) {
  let [total, largest] = [0, 0];
  for (;;) {
    const { done, value } = task.next();
    if (done) return { result: value, total, largest };
    total += value.cost;
    largest = Math.max(largest, value.cost);
  }
}

test("a budget stops a task before the work that would exceed it, also when budgets are nested", () => {
  let done = 0;
  function* endless() {
    for (; ; done++) yield { cost: 10 };
  }
  expect(measure(withinBudget(35, endless()))).toMatchObject({ result: undefined, total: 35 });
  expect(done).toBe(3);
  expect(measure(withinBudget(20, withinBudget(1000, endless()))).total).toBe(20);
});

describe.each(Object.entries(COSTLY))("%s", (_, world) => {
  test("is charged for every cell that its census reads", () => {
    const read = vi.spyOn(Object.getPrototypeOf(onPlane("o!", world.rule)), "read");
    const { total } = measure(withinBudget(4e5, takeCensus(world)));
    const reads = read.mock.calls.length;
    read.mockRestore();
    expect(reads).toBeGreaterThan(0);
    expect(reads).toBeLessThan(total / 2);
  });

  test("gets a census within a fifth of a second's work, in short slices", EXHAUSTIVE, () => {
    const { result, total, largest } = measure(takeCensus(world));
    expect(result).toMatchObject([{ kind: "unsettled" }]);
    expect(total).toBeLessThan(200 * SLICE_COST);
    expect(largest).toBeLessThan(5 * SLICE_COST);
  });

  test("is identified within about a second's work", EXHAUSTIVE, () => {
    expect(measure(identifying(world, {})).total).toBeLessThan(1200 * SLICE_COST);
  });

  test("has a frame range within about a second's work", EXHAUSTIVE, () => {
    const charges = [...getFrameRange(world, "period")];
    expect(charges.reduce((sum, { cost }) => sum + cost, 0)).toBeLessThan(1200 * SLICE_COST);
  });
});

test("censusAsync and identifyAsync can be aborted during costly work", async () => {
  const world = COSTLY["a cell under B1/S012345678"];
  for (const start of [censusAsync, identifyAsync]) {
    const controller = new AbortController();
    const answer = start(world, controller);
    controller.abort("enough");
    await expect(answer).rejects.toBe("enough");
  }
});

test("work that exceeds the budget throws, or is reported as unsettled", EXHAUSTIVE, () => {
  const cell = onPlane("o!", "R127,C0,M1,S1..400,B1..400,NM");
  expectRefusal(() => runToEnd(getFrameRange(cell, 1000)), "too-large", /fewer generations/);
  // Each pair of cells has another shape, and has to be run alone.
  const shapes = Array.from(
    { length: 2500 },
    (_, at) => `o${1 + (at % 50)}$${1 + Math.floor(at / 50)}bo2000$`,
  ).join("");
  expect(() => census(onPlane(`${shapes}!`, cell.rule))).toThrow(/take too long/);
  expect(identify(cell).kind).toBe("unsettled");
});
