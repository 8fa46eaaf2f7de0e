import { asBaseWorld } from "../../core/world/base-world.js";
import { createColorist } from "../coloring/colorist.js";
import { PLAIN_COLORS } from "../coloring/schemes.js";
import { DEFAULT_FADING, layersOfStates, type Ramp } from "../coloring/states.js";
import { cutOf } from "../cut.js";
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
  const { reel, geometry, view, cellShape, grid, colors } = layout;
  const applyLook = createColorist();
  const run = { origin: asBaseWorld(origin ?? reel.origin), loaded: null, running: false };
  const cut = cutOf(geometry, cellShape, 1 - CELL_GAP);
  const ramp: Ramp = (share) => given?.alive ?? mixColors(colors.alive, DEFAULT_FADING, share);
  let world = reel.first;
  for (let frame = 0; frame < reel.length; frame++) {
    if (frame) world = world.step();
    const [dx, dy] = project(geometry, reel.velocity);
    const layers = layersOfStates(world, COLORS.alive, cut, ramp);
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
