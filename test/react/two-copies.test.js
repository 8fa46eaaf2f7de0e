// An app can hold the package twice, as ESM and as CommonJS, and pass worlds between the two.
import { beforeAll, expect, test } from "vitest";
import { freshLibrary } from "../support/fresh-library.js";

let one, other;
beforeAll(async () => {
  one = await freshLibrary();
  await one.loadHashLife();
  other = await freshLibrary();
  expect(one.LifeError).not.toBe(other.LifeError);
});

test("the reducer catches a LifeError from the other copy's world", () => {
  const state = other.createLifeState({ pattern: one.createWorld({ pattern: "glider" }) });
  expect(other.lifeReducer(state, { type: "step", generations: -1 }).error.code).toBe(
    "invalid-option",
  );
});

test("instanceof LifeError matches the errors of both copies, and no others", () => {
  class Special extends other.LifeError {}
  const error = new one.LifeError("too-large", "");
  expect([error, new Error(), null].map((each) => each instanceof other.LifeError)).toEqual([
    true,
    false,
    false,
  ]);
  expect([error, new Special("too-large", "")].map((each) => each instanceof Special)).toEqual([
    false,
    true,
  ]);
});

test("a world of billions of cells from one copy can jump further in the other copy", async () => {
  const gun = one.createWorld({ pattern: "gosper-glider-gun", edges: "infinite" });
  expect((await other.jump(await one.jump(gun, 3e10), 30)).population).toBe(36 + 5e9 + 5);
});
