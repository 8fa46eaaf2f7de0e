// Loops and the timeline.
import { act, fireEvent, render, renderHook, screen, waitFor } from "@testing-library/react";
import { useImperativeHandle, createRef } from "react";
import { LifeBoard, LifeControls, LifeTimeline, useLife } from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { stubDisplay } from "../support/browser-stubs.js";

const GLIDER = { pattern: "glider", width: 20, height: 20 };

describe("a loop", () => {
  function generationsShown(props, frames) {
    const show = stubDisplay(60);
    const board = render(<LifeBoard {...GLIDER} autoPlay {...props} />).container.firstChild;
    const shown = Array.from(
      { length: frames },
      () => [+board.dataset.generation, show(1 / 60)][0],
    );
    return shown.filter((generation, frame) => generation !== shown[frame - 1]);
  }

  test("shows its last generation, and then its first", () => {
    expect(generationsShown({ pattern: "pulsar", startAt: 2, loop: 4, speed: 10 }, 38)).toEqual([
      2, 3, 4, 2, 3, 4, 2,
    ]);
  });

  test("never goes past its last generation, even at a high speed", () => {
    expect(new Set(generationsShown({ loop: 7, speed: 5000 }, 9))).toEqual(new Set([0, 7]));
  });

  test.each([
    [0, 9],
    [2, 5],
  ])("after an edit at generation %i starts again with %i cells", (generation, population) => {
    const show = stubDisplay(60);
    const { result } = renderHook(() => useLife({ ...GLIDER, loop: 4 }));
    act(() => {
      result.current.step(generation);
      result.current.set(
        [
          [0, 0],
          [0, 1],
          [1, 0],
          [1, 1],
        ],
        1,
      );
      result.current.play();
    });
    show(1.3);
    expect(result.current).toMatchObject({ population, running: true });
  });

  test("also wraps around with the Step button", () => {
    function Player() {
      const life = useLife({ ...GLIDER, startAt: 1, loop: 3 });
      return <LifeControls life={life} controls={["step"]} data-generation={life.generation} />;
    }
    const { dataset } = render(<Player />).container.firstChild;
    const shown = [1, 2, 3, 4].map(
      () => (fireEvent.click(screen.getByRole("button")), dataset.generation),
    );
    expect(shown).toEqual(["2", "3", "1", "2"]);
  });
});

describe("the timeline", () => {
  const lifeRef = createRef();
  function Timeline({ options, ...props }) {
    const life = useLife({ ...GLIDER, ...options });
    useImperativeHandle(lifeRef, () => life);
    return <LifeTimeline life={life} {...props} />;
  }
  const slider = () => screen.getByRole("slider", { name: "Timeline" });
  const scrub = (value) => fireEvent.change(slider(), { target: { value } });

  test("pauses the game, and moves forward and back synchronously", () => {
    render(<Timeline options={{ autoPlay: true, loop: 60 }} />);
    for (const generation of [41, 7, 60, 59, 0]) {
      scrub(generation);
      expect(String(lifeRef.current.world)).toBe(String(createWorld(GLIDER).step(generation)));
      expect(slider()).toHaveAttribute("aria-valuetext", `Generation ${generation} of 60`);
    }
    expect(lifeRef.current.running).toBe(false);
  });

  test("jumps to a distant generation, and can return from it", async () => {
    render(<Timeline options={{ edges: "infinite" }} max={1e9} />);
    scrub(1e9);
    expect(slider()).toHaveValue("1000000000");
    await waitFor(() => expect(lifeRef.current.generation).toBe(1e9), { timeout: 30_000 });
    scrub(3);
    expect(lifeRef.current.generation).toBe(3);
  });

  test("spans from the last load or edit to the highest generation reached", () => {
    render(<Timeline />);
    act(() => lifeRef.current.step(250));
    scrub(30);
    expect([slider().min, slider().max]).toEqual(["0", "250"]);
    act(() => lifeRef.current.set([[0, 0]], 1));
    expect([slider().min, slider().max]).toEqual(["30", "130"]);
  });

  test("shows an error for an invalid max", () => {
    render(<Timeline max={-1} />);
    expect(screen.getByRole("alert")).toHaveTextContent("max must be a whole number");
  });
});
