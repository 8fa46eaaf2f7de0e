import { createElement, type ReactNode } from "react";
import type { Geometry } from "../../view/geometry.js";
import { round, type PathRegion } from "../../view/paths.js";
import type { CreateElement, Layer } from "../../view/scene.js";
import { drawLayer } from "../../view/svg/draw-scene.js";
import { RADIUS } from "../../view/theme.js";

/** `createElement`, with the type that the drawing functions take. */
export const createNode: CreateElement<ReactNode> = createElement;

/** The style of the `<svg>` or `<canvas>` of a board or figure. */
export const PICTURE_STYLE = {
  display: "block",
  width: "100%",
  height: "100%",
  borderRadius: RADIUS,
};

export const getSizeAttributes = ({ home }: Geometry, cellSize?: number) =>
  cellSize ? { width: round(home.width * cellSize), height: round(home.height * cellSize) } : {};

export const SvgCells = ({ region, ...layer }: Layer & { region: PathRegion }) =>
  drawLayer(createNode, layer, region);
