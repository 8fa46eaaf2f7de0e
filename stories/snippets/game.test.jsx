// @vitest-environment jsdom
import { fireEvent, render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { Game } from "./game";

test("the Step button advances the glider", () => {
  render(<Game />);
  fireEvent.click(screen.getByRole("button", { name: "Step" }));
  expect(screen.getByRole("img", { name: /generation 1$/ })).toMatchSnapshot();
});
