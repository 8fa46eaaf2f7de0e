import { buildScene } from "../build-scene.js";
import { trackAncestry, type AncestryCache } from "../coloring/ancestry-cache.js";
import { applyLook } from "../coloring/colorizer.js";
import { PLAIN_COLORS } from "../coloring/schemes.js";
import { DEFAULT_FADING, type Ramp } from "../coloring/states.js";
import { project } from "../geometry.js";
import { singlePane, type Scene } from "../scene.js";
import { CELL_GAP, COLORS } from "../theme.js";
import type { ExportLayout } from "./layout.js";
import type { ExportOptions } from "./options.js";
import { mixColors } from "./plain-colors.js";

/** The scene of each generation of an export, in plain colours. */
export function* framesOf(
  layout: ExportLayout,
  { colorBy, origin, colors: given }: ExportOptions,
): Generator<Scene> {
  const { range, geometry, view, cellShape, grid, colors } = layout;
  const source = { origin: origin ?? range.origin, loaded: null, running: false };
  // A `cellGap` makes the colorizer give each layer a size, which the GIF painter needs.
  const look = { cellShape, grid: !!grid, colorBy, cellGap: CELL_GAP };
  const ramp: Ramp = (share) => given?.alive ?? mixColors(colors.alive, DEFAULT_FADING, share);
  let world = range.first;
  let cache: AncestryCache | undefined;
  for (let frame = 0; frame < range.length; frame++) {
    if (frame) world = world.step();
    const [dx, dy] = project(geometry, range.velocity);
    cache = trackAncestry(cache, world, source, look);
    const framing = singlePane(
      { ...view, x: 0, y: 0 },
      { ...view, x: view.x + dx * frame, y: view.y + dy * frame },
    );
    const scene = buildScene(
      {
        world,
        geometry: { ...geometry, home: view },
        framing,
        look,
        colors: COLORS,
        cover: true,
        ancestry: cache?.latest,
        ramp,
      },
      applyLook,
    );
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
