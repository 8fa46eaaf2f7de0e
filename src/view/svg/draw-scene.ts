// Pure functions that draw a scene as SVG. Boards, figures and exports share them.
import type { Rect } from "../../core/rect.js";
import { pictureOf } from "../geometry.js";
import {
  cellPath,
  formatRect,
  getPathRegion,
  groundPath,
  roundRect,
  type PathRegion,
} from "../paths.js";
import type { CreateElement, Layer, Scene } from "../scene.js";
import { cellAttributes, fitOf, gridAttributes, opacityAttributes } from "./attributes.js";

/** Returns the `<svg>` of a whole scene. */
export function drawScene<Node>(
  h: CreateElement<Node>,
  scene: Scene,
  attributes: object,
  withGround = true,
): Node {
  const { geometry, panes } = scene;
  const { home } = geometry;
  const drawPane = (region: PathRegion) => [
    ...(withGround ? drawGround(h, scene, region) : []),
    ...scene.layersIn(region.area).map((layer) => drawLayer(h, layer, region)),
  ];
  const drawRoot = (viewBox: Rect, children: (Node | false)[]) =>
    h(
      "svg",
      { ...attributes, viewBox: formatRect(viewBox), preserveAspectRatio: fitOf(scene) },
      ...children,
    );

  // A bounded board that is fully in view needs no clipping, so its markup has no nested `<svg>`.
  if (geometry.outline && panes[0]!.view === home)
    return drawRoot(home, drawPane(getPathRegion(geometry, home)));
  return drawRoot(pictureOf(geometry), [
    ...panes.map(({ frame, view }) => {
      const region = getPathRegion(geometry, view);
      return h(
        "svg",
        { ...roundRect(frame), viewBox: formatRect(region.viewBox) },
        ...drawPane(region),
      );
    }),
    ...(scene.drawMarks?.(h, scene) ?? []),
  ]);
}

/** Returns the elements of the ground and, if it is enabled, the grid. */
export const drawGround = <Node>(
  h: CreateElement<Node>,
  { colors, grid }: Pick<Scene, "colors" | "grid">,
  region: PathRegion,
): (Node | false)[] => [
  h("path", { d: groundPath(region), fill: colors.dead }),
  grid && h("path", gridAttributes(region, colors.grid)),
];

/**
 * Returns the element of a layer. The color is set on a group that does not change, so the browser
 * does not resolve it again for each generation.
 */
export function drawLayer<Node>(h: CreateElement<Node>, layer: Layer, region: PathRegion): Node {
  const { cells, color, cellStyle } = layer;
  return h(
    "g",
    { ...cellAttributes(region, color, cellStyle), ...opacityAttributes(layer) },
    h("path", { d: cellPath(cells, region, cellStyle?.glyph) }),
  );
}
