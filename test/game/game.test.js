// These tests run whole games in Node, with no DOM, React or fake timers.
import { compose } from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { FULL_ENGINE } from "../../src/core/create/full-engine.js";
import { jump } from "../../src/core/create/jump.js";
import { lazy } from "../../src/core/lazy.js";
import { createGame, STANDALONE_GAME } from "../../src/game/game.js";
import { createJumps } from "../../src/game/jumps.js";
import { LIFE_GAME } from "../../src/game/life-game.js";
import { createLifeMethods } from "../../src/game/life-methods.js";
import { createLoader } from "../../src/game/loader.js";
import { BACKGROUND_GAME } from "../../src/view/background/background-game.js";
import { GUN } from "../core/hashlife/samples.js";
import { inReadingOrder, referenceStep } from "../support/reference.js";
import { EXHAUSTIVE } from "../support/tags.js";
import { cellsOf } from "../support/cells.js";

const BOARD = { edges: "torus", width: 16, height: 12 };

/** Returns a clock that ticks eight times per simulated second when `run` is called. */
function createTestClock() {
  const listeners = new Set();
  return {
    listeners,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    wake() {},
    run(seconds, budgetMs = Infinity) {
      for (let tick = 0; tick < 8 * seconds; tick++) {
        for (const listener of listeners) listener({ seconds: 1 / 8, totalSeconds: 0, budgetMs });
      }
    },
  };
}

function startGame(definition, hostOptions, importEngine = async () => ({ FULL_ENGINE })) {
  const [clock, retries] = [createTestClock(), []];
  const loader = createLoader({ engine: lazy("the engine", importEngine) }, (retry) => {
    retries.push(retry);
    return () => {};
  });
  const game = createGame(definition, clock, loader);
  game.commit(hostOptions, {});
  const stop = game.start();
  const life = createLifeMethods(game, createJumps(game));
  return { game, life, clock, loader, retries, stop, getWorld: () => game.getState().world };
}

describe("the game of useLife", () => {
  test("goes back into a gap between checkpoints that is too long to step through", async () => {
    const { game, life, getWorld } = startGame(LIFE_GAME, {
      load: { pattern: GUN, edges: "infinite" },
    });
    const from = getWorld();
    life.play();
    game.dispatch({ type: "tick", from, to: await jump(from, 6e9) });
    life.back(3e9);
    await vi.waitFor(() => expect(game.getState().jumping).toBeNull(), 5000);
    expect(getWorld()).toMatchObject({ generation: 3e9, population: 36 + (5 * 3e9) / 30 });
  });

  test("plays, takes an edit, undoes it, jumps and stops", async () => {
    const { life, clock, stop, getWorld } = startGame(LIFE_GAME, {
      load: { pattern: "glider", ...BOARD },
      speed: 8,
    });
    const first = cellsOf(getWorld());
    const referenceAt = (generation) => inReadingOrder(referenceStep(first, BOARD, generation));
    expect(clock.listeners.size).toBe(0);

    life.play();
    clock.run(2);
    expect([getWorld().generation, cellsOf(getWorld())]).toEqual([16, referenceAt(16)]);

    life.set([[0, 0]], 1);
    expect(getWorld().population).toBe(6);
    life.undo();
    expect(clock.listeners.size).toBe(0);
    life.back(3);
    expect(cellsOf(getWorld())).toEqual(referenceAt(13));

    await life.jumpTo(500);
    expect(cellsOf(getWorld())).toEqual(referenceAt(500));

    life.play();
    stop();
    expect(clock.listeners.size).toBe(0);
  });

  test("computes each generation once, even if the next action reads it", () => {
    const { life, getWorld } = startGame(LIFE_GAME, { load: { pattern: "glider", ...BOARD } });
    const step = vi.spyOn(Object.getPrototypeOf(getWorld()), "step");
    life.step(1000);
    life.back(0);
    expect(step.mock.calls).toEqual([[1000]]);
    expect(getWorld().generation).toBe(1000);
  });

  test("calls onSettled when all cells have died", () => {
    const { game, life } = startGame(LIFE_GAME, { load: { pattern: [[1, 1]], ...BOARD } });
    const onSettled = vi.fn();
    game.callbacks.set({ onSettled });
    life.set([[9, 9]], 1);
    life.step();
    expect(onSettled.mock.calls).toEqual([[{ kind: "extinct", generation: 1 }]]);
  });
});

describe("the game of a standalone board", () => {
  test("plays only while a board on screen shows it", () => {
    const { game, clock, getWorld } = startGame(STANDALONE_GAME, {
      load: { pattern: "blinker" },
      speed: 8,
      autoPlay: "visible",
      needsViewer: true,
    });
    clock.run(1);
    const removeViewer = game.addViewer(true);
    clock.run(1);
    removeViewer();
    clock.run(1);
    expect(getWorld().generation).toBe(8);
  });

  test("drops a waiting load that a later load has replaced", async () => {
    const { game, loader, getWorld } = startGame(STANDALONE_GAME, {
      load: { pattern: "bo$2bo$3o!" },
    });
    game.load({ pattern: "block" });
    await vi.waitUntil(() => loader.getState().modules.engine);
    expect(getWorld().population).toBe(4);
  });

  test("does not catch up on generations that exceeded the time budget", () => {
    const { clock, getWorld } = startGame(STANDALONE_GAME, {
      load: { pattern: "blinker" },
      speed: 800,
      autoPlay: true,
    });
    clock.run(5, 0);
    const { generation } = getWorld();
    clock.run(1);
    // One second gives 800 generations, and the backlog adds at most a quarter of a second.
    expect(getWorld().generation - generation).toBeGreaterThanOrEqual(800);
    expect(getWorld().generation - generation).toBeLessThanOrEqual(1000);
  });

  test("waits for the full engine, and retries a failed fetch", async () => {
    const importEngine = vi
      .fn()
      .mockRejectedValueOnce(new TypeError("Failed to fetch"))
      .mockResolvedValue({ FULL_ENGINE });
    const { game, loader, retries, getWorld } = startGame(
      STANDALONE_GAME,
      { load: { pattern: "bo$2bo$3o!" } },
      importEngine,
    );
    await vi.waitUntil(() => retries.length);
    expect(loader.getState().errors.engine.code).toBe("not-loaded");
    expect(game.getState().loaded).toBeNull();

    retries.pop()();
    await vi.waitUntil(() => game.getState().loaded);
    expect(getWorld().population).toBe(5);
    expect(loader.getState().errors.engine).toBeUndefined();
  });
});

test("the game of a background adds cells to a board on which nothing changes", () => {
  const { clock, getWorld } = startGame(BACKGROUND_GAME, {
    load: { pattern: "block" },
    speed: 8,
    autoPlay: true,
    layout: { box: { width: 600, height: 400 }, cellSize: 10, hold: 2, repeat: Infinity },
  });
  clock.run(2);
  expect([getWorld().generation, getWorld().population]).toEqual([16, 4]);
  clock.run(2);
  expect(getWorld().population).toBeGreaterThan(4);
});

test("a game that no longer changes sleeps for a second at a time, and keeps counting generations", () => {
  const sleepsOf = (pattern, mayIdle) => {
    const { game, clock, getWorld } = startGame(STANDALONE_GAME, {
      load: { pattern },
      speed: 10,
      autoPlay: true,
      mayIdle,
    });
    game.addViewer(true);
    const [listener] = clock.listeners;
    const tick = (seconds) => listener({ seconds, totalSeconds: 0, budgetMs: Infinity });
    const sleep = tick(0.1);
    tick(sleep);
    return [sleep, getWorld().generation];
  };
  expect(sleepsOf("block", true)).toEqual([1, 11]);
  expect(sleepsOf("block", false)).toEqual([0.05, 2]);
  expect(sleepsOf("blinker", true)).toEqual([0.05, 2]);
});

describe("callbacks", () => {
  function watch(load, speed, callbacks) {
    const started = startGame(LIFE_GAME, { load, speed });
    started.game.callbacks.set(callbacks);
    started.life.play();
    return started;
  }
  const countTo = (last, first = 1) =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at);

  test.each([8, 120, 1000])(
    "at speed %i, onGeneration gets every generation once, in order",
    (speed) => {
      const worlds = [];
      const { clock, getWorld } = watch({ pattern: "glider", ...BOARD }, speed, {
        onGeneration: (world) => worlds.push(world),
      });
      const first = cellsOf(getWorld());
      clock.run(1);
      expect(worlds.map(({ generation }) => generation)).toEqual(countTo(speed));
      expect(cellsOf(worlds[6])).toEqual(inReadingOrder(referenceStep(first, BOARD, 7)));
    },
  );

  test("onGeneration gets each generation of a step, the end of a jump, and nothing for an edit or going back", async () => {
    const seen = [];
    const { life } = watch({ pattern: "glider", ...BOARD }, 8, {
      onGeneration: ({ generation }) => seen.push(generation),
    });
    life.step(4);
    life.back(2);
    life.set([[0, 0]], 1);
    await life.jumpTo(500);
    life.step();
    expect(seen).toEqual([1, 2, 3, 4, 500, 501]);
  });

  test("generations are reported in order when onGeneration steps the game", () => {
    const seen = [];
    const { life } = watch({ pattern: "glider", ...BOARD }, 8, {
      onGeneration({ generation }) {
        seen.push(generation);
        if (generation === 2) life.step(2);
      },
    });
    life.step(4);
    expect(seen).toEqual(countTo(6));
  });

  test.each([
    ["diehard", { kind: "extinct", generation: 130 }],
    ["pentadecathlon", { kind: "repeating", generation: 15 }],
  ])("onSettled reports the same generation for the %s at every speed", (pattern, settled) => {
    for (const speed of [8, 60, 1000, 5000]) {
      const onSettled = vi.fn();
      watch({ pattern }, speed, { onSettled }).clock.run(200 / speed);
      expect(onSettled.mock.calls).toEqual([[settled]]);
    }
  });
});

describe("a method that a callback calls takes effect at the reported generation", () => {
  function startWith(onGeneration, speed) {
    const seen = [];
    const started = startGame(LIFE_GAME, { load: { pattern: "glider", ...BOARD }, speed });
    started.game.callbacks.set({
      onGeneration({ generation }) {
        seen.push(generation);
        if (seen.length === 50) onGeneration(started.life);
      },
    });
    return { ...started, seen };
  }
  const ways = {
    "at speed 1,000": [1000, ({ life, clock }) => (life.play(), clock.run(1 / 8))],
    "at full speed": [Infinity, ({ life, clock }) => (life.play(), clock.run(1 / 8))],
    "in one long step": [1, ({ life }) => life.step(100)],
  };

  describe.each(Object.keys(ways))("%s", (name) => {
    const [speed, run] = ways[name];

    test("pause", () => {
      const started = startWith((life) => life.pause(), speed);
      run(started);
      expect([started.getWorld().generation, started.seen.at(-1)]).toEqual([50, 50]);
    });

    test("load", () => {
      const started = startWith((life) => life.load({ pattern: "block" }), speed);
      run(started);
      expect(started.getWorld()).toMatchObject({ generation: 0, population: 4 });
      expect(started.seen.at(-1)).toBe(50);
    });

    test("set", () => {
      const started = startWith((life) => life.set([[0, 0]], 1), speed);
      run(started);
      expect(started.game.getState().origin.generation).toBe(50);
    });
  });
});

describe("onSettled gives the generation at which the board first repeated or died", () => {
  function watch(load) {
    const started = startGame(LIFE_GAME, { load });
    const settled = new Promise((onSettled) => started.game.callbacks.set({ onSettled }));
    return { ...started, settled };
  }

  test.each([
    ["diehard", {}, { kind: "extinct", generation: 130 }],
    ["pentadecathlon", {}, { kind: "repeating", generation: 15 }],
    ["glider", { edges: "infinite" }, { kind: "repeating", generation: 4 }],
    // The pre-beehive becomes a beehive in one step.
    ["3o$3o!", { edges: "infinite" }, { kind: "repeating", generation: 2 }],
  ])("after a jump: %s", async (pattern, board, expected) => {
    const { life, settled } = watch({ pattern, ...board });
    await life.jumpTo(1e6);
    life.step(20);
    expect(await settled).toEqual(expected);
  });

  test("on a plane with more than 5,000 cells", async () => {
    const parts = Array.from({ length: 121 }, (_, at) => ({
      pattern: "pulsar",
      x: 32 * (at % 11),
      y: 32 * Math.floor(at / 11),
    }));
    const { life, settled } = watch({ pattern: compose(parts), edges: "infinite" });
    life.step(20);
    expect(await settled).toEqual({ kind: "repeating", generation: 3 });
  });

  test("after more than 32,768 generations", EXHAUSTIVE, async () => {
    // A glider moves by one cell along each axis in 4 generations.
    const { life, settled } = watch({ pattern: "glider", edges: "torus", width: 97, height: 89 });
    life.step(80_000);
    expect(await settled).toEqual({ kind: "repeating", generation: 4 * 97 * 89 });
  });
});
