import { fail } from "../../core/errors.js";
import type { Work } from "../../core/work.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import type { Layer } from "../scene.js";
import { framesOf } from "./frames.js";
import { GIF_END, gifFrame, gifHeader } from "./gif-format.js";
import { GROUND, paintIndexed } from "./indexed-picture.js";
import { layOutExport } from "./layout.js";
import type { AnimationOptions } from "./options.js";
import { bytesOfPlainColor, mixColors } from "./plain-colors.js";
import { reelOf } from "./reel.js";

const USUAL_SIDE = 640;
const MOST_PIXELS_A_SIDE = 4096;
const MOST_PIXELS = 2 ** 30;
/** Browsers slow down a frame that is shorter than two hundredths of a second. */
const FASTEST = 50;
const LONGEST_DELAY = 65_535;

export function* writeGif(world: World, options: AnimationOptions): Work<Blob> {
  const reel = yield* reelOf(asBaseWorld(world), options.generations ?? "period", options);
  const layout = layOutExport(reel, options, USUAL_SIDE);
  const { width, height, colors } = layout;
  if (Math.max(width, height) > MOST_PIXELS_A_SIDE || width * height * reel.length > MOST_PIXELS) {
    fail(
      "too-large",
      `${reel.length} frames of ${width} by ${height} pixels are too many for a GIF. Lower cellSize or generations.`,
    );
  }

  const names = [colors.dead, colors.grid, colors.alive];
  function indexOf({ color, opacity }: Layer) {
    const shade = opacity ? mixColors(colors.dead, color, opacity) : color;
    return names.includes(shade, 2) ? names.indexOf(shade, 2) : names.push(shade) - 1;
  }
  const isClear = names.map(bytesOfPlainColor)[GROUND]![3] === 0;
  const timeOf = (frame: number) => Math.round((100 * frame) / Math.min(layout.speed, FASTEST));
  const frames: Uint8Array<ArrayBuffer>[] = [];
  for (const scene of framesOf(layout, options)) {
    const delay = Math.min(timeOf(frames.length + 1) - timeOf(frames.length), LONGEST_DELAY);
    frames.push(yield* gifFrame(layout, paintIndexed(scene, layout, indexOf), delay, isClear));
    yield frames.length / reel.length;
  }
  return new Blob([gifHeader(layout, names.map(bytesOfPlainColor)), ...frames, GIF_END], {
    type: "image/gif",
  });
}
