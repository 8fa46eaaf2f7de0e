// @vitest-environment jsdom
import { render } from "@testing-library/react";
import { LifeBoard } from "react-lifeboard";
import { expect, test } from "vitest";

test("a board with RLE text renders synchronously", () => {
  const { getByRole } = render(<LifeBoard pattern="bo$2bo$3o!" />);
  expect(getByRole("img").getAttribute("aria-label")).toContain("5 live cells");
});
