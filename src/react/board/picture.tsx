import type { LifeError } from "../../core/errors.js";
import { round } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { RADIUS } from "../../view/theme.js";
import { CanvasPicture } from "./canvas-picture.js";
import type { LookProps } from "./look.js";
import { SvgPicture } from "./svg-picture.js";

interface PictureProps extends Pick<LookProps, "renderer" | "cellSize"> {
  scene: Scene;
  label: string;
  offScreen: boolean;
  /** Must keep its identity. */
  onFault: (error: LifeError) => void;
}

const MOST_SVG_CELLS = 128 * 128;

const STYLE = { display: "block", width: "100%", height: "100%", borderRadius: RADIUS };

/** A scene as SVG or on a canvas. The choice needs no measuring, so server and browser agree. */
export function Picture({
  scene,
  label,
  offScreen,
  onFault,
  renderer = "auto",
  cellSize,
}: PictureProps) {
  const { home, board } = scene.geometry;
  const size = cellSize && {
    width: round(home.width * cellSize),
    height: round(home.height * cellSize),
  };
  const shared = { scene, role: "img", "aria-label": label, style: STYLE, ...size };
  const large = board.width * board.height > MOST_SVG_CELLS;
  return renderer === "canvas" || (renderer === "auto" && large) ? (
    <CanvasPicture {...shared} offScreen={offScreen} onFault={onFault} />
  ) : (
    <SvgPicture {...shared} />
  );
}
