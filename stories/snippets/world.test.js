import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";

test("a horizontal blinker is vertical after one step", () => {
  const world = createWorld({ pattern: "blinker", width: 5, height: 3 });
  expect(String(world.step())).toMatchInlineSnapshot(`
    "..O..
    ..O..
    ..O.."
  `);
});
