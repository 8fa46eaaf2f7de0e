// How a game's store works with React's commits, transitions and Suspense.
import { act, render, screen } from "@testing-library/react";
import { startTransition, Suspense, use, useLayoutEffect, useState } from "react";
import { LifeBoard, useLife } from "react-lifeboard";
import { expect, test } from "vitest";

/** The populations of the patterns in these tests. */
const [BLINKER, GLIDER, PULSAR] = [3, 5, 48];

/** Suspends while `when` is true, until the test calls `open`. */
function createGate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  const Gate = ({ when }) => (when ? use(opened) : null);
  return { Gate, open: () => act(async () => open(null)) };
}

test("no commit shows the old pattern with the new props", () => {
  const commits = [];
  function Game({ pattern }) {
    const { population } = useLife({ pattern });
    useLayoutEffect(() => void commits.push(`${pattern} ${population}`));
    return null;
  }
  render(<Game pattern="blinker" />).rerender(<Game pattern="pulsar" />);
  expect(new Set(commits)).toEqual(new Set([`blinker ${BLINKER}`, `pulsar ${PULSAR}`]));
});

test("a pattern in a suspended transition does not reach the game until it is committed", async () => {
  const { Gate, open } = createGate();
  const controls = {};
  function Game() {
    const [pattern, setPattern] = useState("glider");
    const life = useLife({ pattern });
    useLayoutEffect(() => void Object.assign(controls, { life, setPattern }), [life]);
    return (
      <Suspense fallback="Waiting">
        <LifeBoard life={life} title="board" />
        <Gate when={pattern === "pulsar"} />
      </Suspense>
    );
  }
  render(<Game />);
  await act(async () => startTransition(() => controls.setPattern("pulsar")));
  await act(async () => controls.life.step(4));
  expect({ ...screen.getByTitle("board").dataset }).toEqual({
    generation: "4",
    population: `${GLIDER}`,
  });
  await open();
  expect({ ...screen.getByTitle("board").dataset }).toEqual({
    generation: "0",
    population: `${PULSAR}`,
  });
});
