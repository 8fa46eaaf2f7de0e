// A change of `startAt` gives the picture of a fresh render, with little work.
import { render, screen } from "@testing-library/react";
import fc from "fast-check";
import { LifeBoard, useBoard } from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { expect, test, vi } from "vitest";
import { BaseWorld } from "../../src/core/world/base-world.js";
import { advance, stubIntersections, stubMedia } from "../support/browser-stubs.js";
import { EXHAUSTIVE } from "../support/tags.js";

function expectFreshPictures(props, generations) {
  const board = (startAt) => <LifeBoard {...props} autoPlay={false} startAt={startAt} />;
  const scrubbed = render(board(0));
  for (const generation of generations) {
    scrubbed.rerender(board(generation));
    const fresh = render(board(generation));
    expect(scrubbed.container.innerHTML).toBe(fresh.container.innerHTML);
    fresh.unmount();
  }
  scrubbed.unmount();
}

test("any order of generations gives the pictures of fresh renders", () => {
  const anyProps = fc.record({
    pattern: fc.constantFrom(
      "r-pentomino",
      "gosper-glider-gun",
      "pulsar",
      createWorld({ pattern: "acorn" }),
    ),
    colorBy: fc.constantFrom(undefined, "age", "lineage"),
    camera: fc.constantFrom("follow", "fit"),
    trail: fc.boolean(),
  });
  const generations = fc.array(fc.nat(150), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(anyProps, generations, (props, list) =>
      expectFreshPictures(
        props,
        list.flatMap((each) => [each, each + 1]),
      ),
    ),
    { seed: 1, numRuns: 20 },
  );
});

test("lineages are those of a fresh render where not every generation is traced", EXHAUSTIVE, () =>
  expectFreshPictures({ pattern: "acorn", colorBy: "lineage" }, [3000, 5500, 6000, 6001, 5990]),
);

test.each([{ pattern: "acorn", colorBy: "age" }, { pattern: "glider" }])(
  "with %o, a change by one steps few generations, in both directions",
  (props) => {
    const board = (startAt) => (
      <LifeBoard {...props} camera="fixed" autoPlay={false} startAt={startAt} />
    );
    const { rerender } = render(board(1000));
    const step = vi.spyOn(BaseWorld.prototype, "step");
    for (const startAt of [1001, 1002, 1001, 1000, 999, 998]) {
      step.mockClear();
      rerender(board(startAt));
      expect(step.mock.calls.reduce((sum, [count = 1]) => sum + count, 0)).toBeLessThan(40);
    }
  },
);

const Left = () => <text data-testid="left">{useBoard().view.x}</text>;

/** Moves the view from 0 to 20 while `startAt` changes. Returns its place after each wait. */
function moveView(viewDuration, waits) {
  vi.useFakeTimers();
  const setVisible = stubIntersections();
  const board = (x, startAt) => (
    <LifeBoard
      {...{ viewDuration, startAt }}
      width={40}
      height={20}
      autoPlay={false}
      view={{ x, y: 0, width: 20, height: 10 }}
    >
      <Left />
    </LifeBoard>
  );
  const { rerender } = render(board(0, 0));
  setVisible(true);
  return waits.map((milliseconds, index) => {
    rerender(board(20, index));
    advance(milliseconds);
    const left = +screen.getByTestId("left").textContent;
    return left === 20 ? "there" : left ? "moving" : "start";
  });
}

test.each([
  [undefined, [0, 600, 200], ["start", "moving", "there"]],
  [3, [0, 1000, 1800, 300], ["start", "moving", "moving", "there"]],
  [0, [0], ["there"]],
])("a view with a viewDuration of %s takes that long", (seconds, waits, places) =>
  expect(moveView(seconds, waits)).toEqual(places),
);

test("under reduced motion, a view changes at once", () => {
  stubMedia("prefers-reduced-motion");
  expect(moveView(3, [0])).toEqual(["there"]);
});

test("a negative viewDuration is an error", () => {
  render(<LifeBoard viewDuration={-1} />);
  expect(screen.getByRole("alert")).toHaveTextContent("viewDuration must be 0 or more seconds");
});
