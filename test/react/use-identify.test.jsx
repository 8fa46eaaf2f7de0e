import { renderHook, waitFor } from "@testing-library/react";
import { useIdentify } from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { EXHAUSTIVE } from "../support/tags.js";

test(
  "useIdentify answers at once for a simple world, and later for a costly one",
  EXHAUSTIVE,
  async () => {
    const [glider, pentomino] = ["glider", "r-pentomino"].map((pattern) =>
      createWorld({ pattern }),
    );
    const { result, rerender } = renderHook(useIdentify, { initialProps: glider });
    expect(result.current.identity.kind).toBe("spaceship");
    rerender(pentomino);
    expect(result.current.world).toBe(glider);
    await waitFor(() => expect(result.current.identity.since).toBe(1103), { timeout: 30_000 });
  },
);

test("useIdentify returns an error for a rule that identify does not support", () => {
  const world = createWorld({ pattern: "glider", rule: "B03/S23" });
  expect(renderHook(() => useIdentify(world)).result.current.error.message).toMatch(/B0/);
});
