// Pure functions that draw a scene as SVG. Boards, figures and exports share them.
import type { Rect } from "../../core/rect.js";
import { pictureOf } from "../geometry.js";
import {
  cellPath,
  formatRect,
  getPathRegion,
  groundPath,
  round,
  roundRect,
  type PathRegion,
} from "../paths.js";
import {
  ARROW_PATH,
  arrowSize,
  DIVIDER_OPACITY,
  dividerWidth,
  type Layer,
  type Scene,
} from "../scene.js";
import { cellAttributes, fitOf, gridAttributes, opacityAttributes } from "./attributes.js";

/**
 * Creates an element. It is either React's `createElement` or a function that returns markup as
 * text.
 */
export type CreateElement<Node> = (
  tag: string,
  attributes: object,
  ...children: (Node | false)[]
) => Node;

/** Returns the `<svg>` of a whole scene. */
export function drawScene<Node>(
  h: CreateElement<Node>,
  scene: Scene,
  attributes: object,
  withGround = true,
): Node {
  const { geometry, panes, dividers, arrows } = scene;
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
    ...dividers.map(({ from, to, opacity }) =>
      h("line", {
        x1: round(from[0]),
        y1: round(from[1]),
        x2: round(to[0]),
        y2: round(to[1]),
        stroke: "currentColor",
        strokeWidth: round(dividerWidth(home)),
        opacity: round(opacity * DIVIDER_OPACITY),
      }),
    ),
    ...arrows.map(({ x, y, angle }) =>
      h("path", {
        d: ARROW_PATH,
        fill: "currentColor",
        transform: `translate(${round(x)} ${round(y)}) rotate(${round(angle)}) scale(${round(arrowSize(home))})`,
      }),
    ),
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
