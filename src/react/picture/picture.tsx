import { memo } from "react";
import type { Geometry } from "../../view/geometry.js";
import type { LookProps } from "../../view/look.js";
import { formatRect, round } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { RADIUS } from "../../view/theme.js";
import type { Modules } from "../modules/loader.js";
import type { Naming } from "../split-props.js";
import { CanvasPicture } from "./canvas-picture.js";
import { SvgPicture } from "./svg-picture.js";

export interface PictureProps extends Naming, Pick<LookProps, "cellSize"> {
  scene: Scene;
  onCanvas: boolean;
  /** The code for a canvas, once it has arrived. */
  painter: Modules["painter"] | undefined;
  offScreen: boolean;
  unstyled?: boolean;
}

const STYLE = { display: "block", width: "100%", height: "100%", borderRadius: RADIUS };

const sizeAttributes = ({ home }: Geometry, cellSize?: number) =>
  cellSize ? { width: round(home.width * cellSize), height: round(home.height * cellSize) } : {};

/** A scene as SVG or on a canvas. It is memoised, so that a moving cursor does not draw it again. */
export const Picture = memo(function Picture({
  scene,
  offScreen,
  onCanvas,
  painter,
  cellSize,
  unstyled,
  ...naming
}: PictureProps) {
  const size = sizeAttributes(scene.geometry, cellSize);
  const shared = { scene, role: "img", ...naming, style: unstyled ? undefined : STYLE, ...size };
  return onCanvas ? (
    <CanvasPicture {...shared} offScreen={offScreen} painter={painter} unstyled={unstyled} />
  ) : (
    <SvgPicture {...shared} display={unstyled ? "block" : undefined} />
  );
});

/** An empty picture, which takes the room of the one to come. */
export function Placeholder({
  geometry,
  cellSize,
  unstyled,
}: { geometry: Geometry } & Pick<PictureProps, "cellSize" | "unstyled">) {
  const size = sizeAttributes(geometry, cellSize);
  return (
    <svg
      aria-hidden
      viewBox={formatRect(geometry.home)}
      style={unstyled ? undefined : STYLE}
      {...size}
    />
  );
}
