import { asBaseWorld } from "../../core/world/base-world.js";
import { getCellStyle } from "../cell-style.js";
import { createColorist } from "../coloring/colorizer.js";
import { PLAIN_COLORS } from "../coloring/schemes.js";
import { DEFAULT_FADING, layersOfStates, type Ramp } from "../coloring/states.js";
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
  const applyLook = createColorist();
  const run = { origin: asBaseWorld(origin ?? range.origin), loaded: null, running: false };
  const cellStyle = getCellStyle(geometry, cellShape, 1 - CELL_GAP);
  const ramp: Ramp = (share) => given?.alive ?? mixColors(colors.alive, DEFAULT_FADING, share);
  let world = range.first;
  for (let frame = 0; frame < range.length; frame++) {
    if (frame) world = world.step();
    const [dx, dy] = project(geometry, range.velocity);
    const layers = layersOfStates(world, COLORS.alive, cellStyle, ramp);
    const plain: Scene = {
      world,
      layersIn: () => layers,
      geometry: { ...geometry, home: view },
      ...singlePane(
        { ...view, x: 0, y: 0 },
        { ...view, x: view.x + dx * frame, y: view.y + dy * frame },
      ),
      grid,
      cellShape,
      colors: COLORS,
      cover: true,
    };
    const { layersIn } = applyLook(plain, { colorBy }, run);
    yield {
      ...plain,
      colors,
      layersIn: (area) =>
        layersIn(area).map((layer) => ({
          ...layer,
          color: layer.isShade ? layer.color : (PLAIN_COLORS.get(layer.color) ?? colors.alive),
        })),
    };
  }
}
