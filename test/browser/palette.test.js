import { expect, onTestFinished, test } from "vitest";
import { hasBackdrop } from "../../src/view/canvas/paint-scene.js";
import { resolvePalette } from "../../src/view/canvas/palette.js";
import { COLORS } from "../../src/view/theme.js";

test("a transparent ground is recognized, so that it is never painted", () => {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  onTestFinished(() => canvas.remove());
  const isPainted = () => hasBackdrop({ grid: false }, resolvePalette(canvas, COLORS));
  expect(isPainted()).toBe(true);
  canvas.style.setProperty("--life-dead", "transparent");
  expect(isPainted()).toBe(false);
});
