import { act, render, renderHook } from "@testing-library/react";
import { StrictMode, useEffect } from "react";
import { useLife } from "react-lifeboard";
import { createWorld, soup } from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { advance, stubDisplay, stubMedia } from "../support/browser-stubs.js";
import { referenceStep } from "../support/reference.js";
import { cellsOf } from "../support/cells.js";

const mount = (initialProps) => renderHook(useLife, { initialProps, wrapper: StrictMode });
const BOARD = { edges: "torus", width: 20, height: 14 };

describe("stepping", () => {
  test("matches the reference implementation under StrictMode", () => {
    const { result } = mount({ pattern: soup(BOARD) });
    const first = cellsOf(result.current.world);
    for (let count = 0; count < 30; count++) act(() => result.current.step());
    act(() => result.current.step(30));
    expect(result.current.generation).toBe(60);
    expect(cellsOf(result.current.world)).toEqual(referenceStep(first, BOARD, 60));
    expect(result.current.population).toBe(cellsOf(result.current.world).length);
  });

  test("does not change the identity of the methods, and neither do new options", () => {
    const { result, rerender } = mount({ pattern: "glider" });
    const methods = () =>
      Object.values(result.current).filter((value) => typeof value === "function");
    const before = methods();
    act(() => result.current.step());
    rerender({ pattern: "pulsar", speed: 3 });
    expect(before).toHaveLength(18);
    methods().forEach((method, index) => expect(method).toBe(before[index]));
  });
});

describe("the clock", () => {
  test("is paused until play is called, and leaves no timer after unmounting", () => {
    vi.useFakeTimers();
    const { result, unmount } = mount({ pattern: "glider" });
    expect(vi.getTimerCount()).toBe(0);
    act(() => result.current.play());
    advance(1000);
    expect(result.current.generation).toBe(10);
    unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  test.each([30, 60, 240].flatMap((hertz) => [0.5, 12, 4000].map((speed) => [hertz, speed])))(
    "at %i Hz plays %d generations per second",
    (hertz, speed) => {
      const show = stubDisplay(hertz);
      const { result, unmount } = mount({ pattern: "glider", speed, autoPlay: true });
      show(4.1);
      // The tolerance is one frame of the slowest display.
      expect(Math.abs(result.current.generation - 4.1 * speed)).toBeLessThan(1 + speed / 30);
      unmount();
    },
  );

  test("uses a timer between generations, and animation frames only at a high speed", () => {
    vi.useFakeTimers();
    const requestFrame = vi.spyOn(window, "requestAnimationFrame");
    const setTimer = vi.spyOn(window, "setTimeout");
    const { result } = mount({ pattern: "glider", speed: 8, autoPlay: true });
    advance(100);
    [requestFrame, setTimer].forEach((spy) => spy.mockClear());
    advance(5000);
    expect(requestFrame).not.toHaveBeenCalled();
    expect(setTimer.mock.calls.length).toBeLessThanOrEqual(41);
    act(() => result.current.setSpeed(60));
    advance(160);
    expect(requestFrame.mock.calls.length).toBeGreaterThanOrEqual(10);
  });

  test.each([
    [0.5, 7],
    [7, 0.5],
    [0, 9],
    [10, 100],
    [100, 3],
  ])("loses no time when the speed changes from %d to %d between generations", (before, after) => {
    vi.useFakeTimers();
    const { result } = mount({ pattern: "glider", speed: before, autoPlay: true });
    advance(1600);
    act(() => result.current.setSpeed(after));
    advance(3200);
    // The first frame counts for 1/60 s, and the game starts up to half a generation ahead.
    const due = before * (1.584 + 1 / 60) + Math.min(before / 60, 0.5) + after * 3.2;
    expect(result.current.generation).toBe(Math.floor(due));
  });

  test("slows down when the machine cannot keep up", () => {
    vi.useFakeTimers({ toFake: ["requestAnimationFrame", "cancelAnimationFrame"] });
    const { result } = mount({ pattern: "glider", speed: 1000, autoPlay: true });
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += 20));
    advance(160);
    expect(result.current.generation).toBe(10);
  });

  test("pauses in a hidden tab, and does not catch up afterward", () => {
    vi.useFakeTimers();
    const { result } = mount({ pattern: "glider", autoPlay: true });
    const setVisibility = (state) => {
      vi.spyOn(document, "visibilityState", "get").mockReturnValue(state);
      document.dispatchEvent(new Event("visibilitychange"));
    };
    setVisibility("hidden");
    expect(vi.getTimerCount()).toBe(0);
    advance(60_000);
    setVisibility("visible");
    advance(1000);
    expect(result.current.generation).toBe(10);
  });

  test("does not overwrite an edit that is made during playback", () => {
    vi.useFakeTimers();
    const { result } = mount({ ...BOARD, speed: 60, autoPlay: true });
    act(() => {
      result.current.set(
        [
          [1, 1],
          [2, 1],
          [1, 2],
          [2, 2],
        ],
        1,
      );
      vi.advanceTimersByTime(100);
    });
    advance(100);
    expect(result.current.population).toBe(4);
    expect(result.current.generation).toBeGreaterThan(0);
  });

  test("ignores autoPlay under reduced motion, but still starts on play", () => {
    stubMedia("reduced-motion");
    const { result } = mount({ pattern: "glider", autoPlay: true });
    expect(result.current.running).toBe(false);
    act(() => result.current.play());
    expect(result.current.running).toBe(true);
  });

  test("does not play a flashing B0 rule by itself", () => {
    expect(mount({ ...BOARD, rule: "B0/S", autoPlay: true }).result.current.running).toBe(false);
    const { result } = mount(BOARD);
    act(() => result.current.play());
    act(() => result.current.configure({ rule: "B03/S23" }));
    expect(result.current.running).toBe(false);
  });
});

describe("options", () => {
  test.each([
    ["an inline rule", () => ({ pattern: "glider", rule: { birth: [3], survival: [2, 3] } })],
    ["inline rows", () => ({ pattern: [[1, 1, 1], Uint8Array.of(0, 1)] })],
    ["an inline soup", () => ({ pattern: soup(BOARD) })],
    ["an inline world", () => ({ pattern: createWorld({ pattern: "glider" }) })],
  ])("%s does not restart the game", (_, options) => {
    const { result, rerender } = mount(options());
    act(() => result.current.step(3));
    rerender({ ...options(), speed: 5 });
    expect(result.current).toMatchObject({ generation: 3, speed: 5 });
  });

  test("a world with the same cells at a later generation is loaded", () => {
    const block = createWorld({ pattern: "block" });
    const { result, rerender } = mount({ pattern: block });
    rerender({ pattern: block.step(7) });
    expect(result.current.generation).toBe(7);
  });

  test.each([
    [{ pattern: "pulsar" }, { generation: 0, population: 48 }],
    [{ pattern: "glider", startAt: 8 }, { generation: 8 }],
    [{ pattern: "glider", edges: "dead" }, { generation: 0 }],
  ])("a change to %o restarts the game", (options, expected) => {
    const { result, rerender } = mount({ pattern: "glider" });
    act(() => result.current.step(3));
    rerender(options);
    expect(result.current).toMatchObject(expected);
  });

  test("a render with unchanged options does not undo load or setSpeed", () => {
    const { result, rerender } = mount({ pattern: "glider", speed: 2 });
    act(() => result.current.load({ pattern: "block" }));
    act(() => result.current.setSpeed(7));
    rerender({ pattern: "glider", speed: 2 });
    expect(result.current).toMatchObject({ population: 4, speed: 7, loaded: { name: "block" } });
  });

  test("configure keeps cells and generation, and reset keeps the new rule", () => {
    const { result } = mount({ pattern: "glider", ...BOARD });
    act(() => result.current.step(5));
    const cells = cellsOf(result.current.world);
    act(() => result.current.configure({ rule: "HighLife", edges: "dead" }));
    expect([cellsOf(result.current.world), result.current.generation]).toEqual([cells, 5]);
    act(() => result.current.reset());
    expect(result.current.world).toMatchObject({ generation: 0, rule: "B36/S23", edges: "dead" });
  });
});

describe("bad input", () => {
  test.each([
    ["unknown-pattern", (life) => life.load({ pattern: "pulsr" })],
    ["does-not-fit", (life) => life.configure({ width: 4 })],
    ["does-not-fit", (life) => life.set([[-1, 0]], 1)],
    ["invalid-option", (life) => life.step(-1)],
    ["invalid-option", (life) => life.set(undefined, 1)],
    ["invalid-option", (life) => life.back(0.5)],
    ["invalid-option", (life) => life.setSpeed(NaN)],
  ])(
    "gives %s and keeps the world, and the next successful action clears the error",
    (code, misuse) => {
      const { result } = mount({ pattern: "pulsar" });
      const { world } = result.current;
      act(() => misuse(result.current));
      expect(result.current.error.code).toBe(code);
      expect(result.current.world).toBe(world);
      act(() => result.current.step());
      expect(result.current.error).toBeNull();
    },
  );

  test.each(["pulsar", "acorn"])(
    "a startAt that is too expensive for %s gives an error that suggests jumpTo",
    (pattern) => {
      expect(mount({ pattern, startAt: 1e9 }).result.current.error.message).toMatch(/jumpTo/);
    },
  );
});

describe("onGeneration", () => {
  test("reports the steps of a child's mount effect, also when an edit follows", () => {
    const seen = [];
    function Child({ life: { step, set } }) {
      useEffect(() => (step(3), set([[0, 0]], 1)), [step, set]);
    }
    function Parent() {
      const onGeneration = ({ generation }) => seen.push(generation);
      return <Child life={useLife({ pattern: "glider", onGeneration })} />;
    }
    render(<Parent />);
    expect(seen).toEqual([1, 2, 3]);
  });

  test.each([20, 2000])(
    "reports a jump and the steps after it, but no back, on %i² cells",
    async (side) => {
      const seen = [];
      const onGeneration = ({ generation }) => seen.push(generation);
      const { result } = mount({ pattern: "glider", width: side, height: side, onGeneration });
      // The step cancels the first jump.
      act(() => (void result.current.jumpTo(5), result.current.step(5)));
      await act(() => result.current.jumpTo(8));
      act(() => result.current.step(2));
      act(() => result.current.back(1));
      expect([result.current.generation, seen]).toEqual([9, [1, 2, 3, 4, 5, 8, 9, 10]]);
    },
  );
});

describe("onSettled", () => {
  function playUntil(options, seconds) {
    vi.useFakeTimers();
    const onSettled = vi.fn();
    const { result } = mount({ speed: 50, autoPlay: true, onSettled, ...options });
    advance(seconds * 1000);
    return { result, calls: onSettled.mock.calls };
  }

  test.each([
    [{ pattern: "diehard" }, { kind: "extinct", generation: 130 }],
    [{ pattern: "blinker" }, { kind: "repeating", generation: 2 }],
    [
      { pattern: "glider", width: 8, height: 12 },
      { kind: "repeating", generation: 96 },
    ],
  ])("fires once for %o", (options, settled) => {
    expect(playUntil(options, 6).calls).toEqual([[settled]]);
  });

  test("fires when frames skip generations", () => {
    expect(
      playUntil({ pattern: "glider", width: 31, height: 17, speed: 3333 }, 20).calls,
    ).toHaveLength(1);
  });

  test("does not fire for a gun on the plane, or for a paused game", () => {
    expect(playUntil({ pattern: "gosper-glider-gun", edges: "infinite" }, 4).calls).toEqual([]);
    expect(playUntil({ autoPlay: false }, 1).calls).toEqual([]);
  });

  test("fires for a large plane, for which a cheaper check comes first", async () => {
    const pattern = `${"3o3b".repeat(2000)}!`;
    const { calls } = playUntil({ pattern }, 0.3);
    await act(() => vi.waitUntil(() => calls.length, 20_000));
    expect(calls).toEqual([[{ kind: "repeating", generation: 2 }]]);
  });

  test("fires again after a load", () => {
    const { result, calls } = playUntil({ pattern: "block" }, 1);
    act(() => result.current.load({ pattern: "block" }));
    advance(1000);
    expect(calls).toHaveLength(2);
  });
});

test("options that change in every render give an error and do not crash", () => {
  let seed = 0;
  const { result, rerender } = renderHook(() =>
    useLife({ pattern: soup({ ...BOARD, seed: seed++ }) }),
  );
  rerender();
  act(() => result.current.step());
  expect(result.current.error.message).toMatch(/useState/);
  expect(result.current.generation).toBe(1);
});

test("the error for ever-changing options clears once they are stable", () => {
  let seed = 0;
  const { result, rerender } = renderHook(
    ({ pattern }) => useLife({ pattern: pattern ?? soup({ ...BOARD, seed: seed++ }) }),
    { initialProps: {}, wrapper: StrictMode },
  );
  rerender({});
  expect(result.current.error.message).toMatch(/useState/);
  rerender({ pattern: "pulsar" });
  expect(result.current).toMatchObject({ error: null, population: 48 });
});

test("the error for invalid options remains after other actions and their errors", () => {
  const { result, rerender } = mount({ pattern: "glider", speed: -1 });
  rerender({ pattern: "pulsar", speed: -1 });
  expect(result.current.error.message).toMatch(/speed/);
  rerender({ pattern: "pulsr" });
  act(() => result.current.step(-1));
  expect(result.current.error.code).toBe("invalid-option");
  act(() => result.current.step());
  act(() => result.current.set([[0, 0]], 1));
  expect(result.current).toMatchObject({ generation: 1, error: { code: "unknown-pattern" } });
  rerender({ pattern: "block" });
  expect(result.current.error).toBeNull();
});

test("an action that changes nothing causes no render", () => {
  let commits = 0;
  const { result } = renderHook(() => {
    useEffect(() => void commits++);
    return useLife();
  });
  const before = commits;
  act(() => result.current.pause());
  expect(commits).toBe(before);
});

test("a failed first load stays an error until something is loaded", () => {
  const { result } = mount({ pattern: "glidr" });
  for (const action of [
    (life) => life.step(),
    (life) => life.reset(),
    (life) => life.setSpeed(NaN),
    (life) => life.setSpeed(6),
  ]) {
    act(() => action(result.current));
    expect(result.current.error.code).toBe("unknown-pattern");
  }
  act(() => result.current.load({ pattern: "glider" }));
  expect(result.current.error).toBeNull();
});

test("autoPlay does not resume a game that was paused", () => {
  const { result } = mount({ pattern: "glider", autoPlay: true });
  act(() => result.current.pause());
  act(() => result.current.configure({ rule: "B03/S23" }));
  act(() => result.current.undo());
  expect(result.current.running).toBe(false);
});

test("reset after clear restores the pattern's name", () => {
  const { result } = mount({ pattern: "pulsar" });
  act(() => result.current.clear());
  act(() => result.current.reset());
  expect(result.current.loaded.name).toBe("pulsar");
});
