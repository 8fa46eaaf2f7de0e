import { act, render } from "@testing-library/react";
import { LifeBoard } from "react-lifeboard";
import { expect, test, vi } from "vitest";

test("an explicit autoPlay runs on fake timers", () => {
  vi.useFakeTimers();
  const { container } = render(<LifeBoard pattern="pulsar" speed={10} autoPlay />);
  act(() => vi.advanceTimersByTime(1000));
  expect(container.firstChild.dataset.generation).toBe("10");
  vi.useRealTimers();
});
