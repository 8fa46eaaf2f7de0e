import { bottomOf, middleOf, rightOf } from "../../core/rect.js";
import { groundPath, honeycombPath, round, type Sheet } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { LINE_WIDTH, OPACITIES } from "../../view/theme.js";
import { HEXAGONS, SvgCells } from "./svg-cells.js";

/** The ground, grid and cells of one pane. Attributes alone style it, so a strict CSP changes nothing. */
export function SvgPane({ scene, sheet }: { scene: Scene; sheet: Sheet }) {
  const { worlds, colors, cellShape } = scene;
  const layers = worlds.map((world, age) => (
    <SvgCells
      key={age}
      world={world}
      sheet={sheet}
      color={colors.alive}
      shape={cellShape}
      opacity={age ? OPACITIES[age] : undefined}
    />
  ));
  return (
    <>
      <path d={groundPath(sheet)} fill={colors.dead} />
      {scene.grid && <Grid sheet={sheet} color={colors.grid} />}
      {layers.reverse()}
    </>
  );
}

function Grid({ sheet, color }: { sheet: Sheet; color: string }) {
  if (sheet.geometry.hexagonal) {
    return (
      <path
        d={honeycombPath(sheet)}
        transform={HEXAGONS}
        fill="none"
        stroke={color}
        strokeWidth={2 * LINE_WIDTH}
      />
    );
  }
  // A line as thick as the board, cut into thin dashes, makes all the grid lines of one direction.
  const { blocks } = sheet;
  const [middleX, middleY] = middleOf(blocks).map(round);
  if (blocks.width <= 0 || blocks.height <= 0) return null;
  return (
    <g
      stroke={color}
      strokeDasharray={`${LINE_WIDTH} ${1 - LINE_WIDTH}`}
      strokeDashoffset={LINE_WIDTH / 2}
    >
      <path d={`M${blocks.x} ${middleY}H${rightOf(blocks)}`} strokeWidth={blocks.height} />
      <path d={`M${middleX} ${blocks.y}V${bottomOf(blocks)}`} strokeWidth={blocks.width} />
    </g>
  );
}
