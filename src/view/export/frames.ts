import { buildScene, extendTrail, type SceneInputs, type Trail } from "../build-scene.js";
import {
  trackAncestry,
  type AncestryCache,
  type AncestrySource,
} from "../coloring/ancestry-cache.js";
import { applyLook } from "../coloring/colorizer.js";
import { PLAIN_COLORS } from "../coloring/schemes.js";
import { DEFAULT_FADING } from "../coloring/states.js";
import { project } from "../geometry.js";
import { drifted } from "../interaction/tight.js";
import { singlePane, type Scene } from "../scene.js";
import { CELL_GAP, COLORS } from "../theme.js";
import type { FrameRange } from "./frame-range.js";
import type { ExportLayout } from "./layout.js";
import type { ExportOptions } from "./options.js";
import { mixColors } from "./plain-colors.js";

/** Returns the scene of each generation in a range. The panes move at the range's velocity. */
export function* getScenes(
  range: Pick<FrameRange, "first" | "length" | "velocity">,
  inputs: Omit<SceneInputs, "world" | "past" | "ancestry">,
  source: AncestrySource,
): Generator<Scene> {
  const { geometry, framing, look } = inputs;
  const velocity = project(geometry, range.velocity);
  let world = range.first;
  let ancestries: AncestryCache | undefined;
  let trail: Trail | undefined;
  for (let frame = 0; frame < range.length; frame++) {
    if (frame) world = world.step();
    ancestries = trackAncestry(ancestries, world, source, look);
    trail = look.trail ? extendTrail(trail, world) : undefined;
    const panes = velocity.some(Boolean)
      ? framing.panes.map((pane) => ({ ...pane, view: drifted(pane.view, velocity, frame) }))
      : framing.panes;
    yield buildScene(
      {
        ...inputs,
        world,
        framing: { ...framing, panes },
        past: trail?.past,
        ancestry: ancestries?.latest,
      },
      applyLook,
    );
  }
}

/** Returns the scene of each generation of an export, with colors that use no CSS variables. */
export function* framesOf(
  { range, geometry, view, cellShape, grid, colors }: ExportLayout,
  { colorBy, origin, colors: given }: ExportOptions,
): Generator<Scene> {
  const inputs = {
    geometry: { ...geometry, home: view },
    framing: singlePane({ ...view, x: 0, y: 0 }, view),
    // A `cellGap` makes the colorizer give each layer a size, which the GIF painter needs.
    look: { cellShape, grid: !!grid, colorBy, cellGap: CELL_GAP },
    colors: COLORS,
    cover: true,
    ramp: (share: number) => given?.alive ?? mixColors(colors.alive, DEFAULT_FADING, share),
  };
  const source = { origin: origin ?? range.origin, loaded: null, running: false };
  for (const scene of getScenes(range, inputs, source)) {
    yield {
      ...scene,
      colors,
      layersIn: (area) =>
        scene.layersIn(area).map((layer) => ({
          ...layer,
          color: layer.isShade ? layer.color : (PLAIN_COLORS.get(layer.color) ?? colors.alive),
        })),
    };
  }
}
