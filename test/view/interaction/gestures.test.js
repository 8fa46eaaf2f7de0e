import { expect, test, vi } from "vitest";
import { createGestures } from "../../../src/view/interaction/gestures.js";

test("a second pointer cancels the tool's drag, and the two then zoom the view", () => {
  const [gestures, drag] = [createGestures(), { move: vi.fn(), end: vi.fn() }];
  gestures.press(1, [0, 0], () => drag);
  gestures.press(2, [10, 0], () => drag);
  expect(gestures.move(2, [30, 0])).toEqual({ from: [5, 0], to: [15, 0], scale: 3 });
  gestures.release(1, true);
  expect([drag.move.mock.calls, drag.end.mock.calls]).toEqual([[], [[false]]]);
});
