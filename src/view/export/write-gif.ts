import { fail } from "../../core/errors.js";
import { chargeForSlice, type Task } from "../../core/task.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import type { Layer } from "../scene.js";
import { getFrameRange } from "./frame-range.js";
import { framesOf } from "./frames.js";
import { GIF_END, gifFrame, gifHeader } from "./gif-format.js";
import { paintIndexed } from "./indexed-picture.js";
import { layOutExport } from "./layout.js";
import type { AnimationOptions } from "./options.js";
import { bytesOfPlainColor, flattenColor, mixColors } from "./plain-colors.js";

const DEFAULT_SIDE_PX = 640;
const MAX_SIDE_PX = 4096;
const MAX_PIXELS = 2 ** 30;
/** Browsers slow down a frame that is shorter than two hundredths of a second. */
const MAX_SPEED = 50;
const MAX_DELAY_CENTISECONDS = 65_535;

export function* writeGif(world: World, options: AnimationOptions): Task<Blob> {
  const range = yield* getFrameRange(asBaseWorld(world), options.generations ?? "period", options);
  const layout = layOutExport(range, options, DEFAULT_SIDE_PX);
  const { width, height, colors } = layout;
  if (Math.max(width, height) > MAX_SIDE_PX || width * height * range.length > MAX_PIXELS) {
    fail(
      "too-large",
      `A GIF with ${range.length} frames of ${width} by ${height} pixels is too large. Lower cellSize or generations.`,
    );
  }

  // GIF has no partial transparency, so each translucent color is blended with the color behind it.
  const ground = flattenColor(colors.dead, "#fff");
  const names = [ground, flattenColor(colors.grid, ground), flattenColor(colors.alive, ground)];
  function indexOf({ color, opacity }: Layer) {
    const shade = mixColors(ground, flattenColor(color, ground), opacity || 1);
    return names.includes(shade, 2) ? names.indexOf(shade, 2) : names.push(shade) - 1;
  }
  const isClear = bytesOfPlainColor(colors.dead)[3] === 0;
  const timeOf = (frame: number) => Math.round((100 * frame) / Math.min(layout.speed, MAX_SPEED));
  const frames: Uint8Array<ArrayBuffer>[] = [];
  for (const scene of framesOf(layout, options)) {
    const delay = Math.min(
      timeOf(frames.length + 1) - timeOf(frames.length),
      MAX_DELAY_CENTISECONDS,
    );
    frames.push(yield* gifFrame(layout, paintIndexed(scene, layout, indexOf), delay, isClear));
    yield chargeForSlice(frames.length / range.length);
  }
  return new Blob([gifHeader(layout, names.map(bytesOfPlainColor)), ...frames, GIF_END], {
    type: "image/gif",
  });
}
