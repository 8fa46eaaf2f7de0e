// The SVG for a scene, as pure functions that boards, figures and exported files share.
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

/** Makes an element: React's `createElement`, or a function that writes text. */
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

  // A whole bounded board has nothing to clip, so its markup needs no pane.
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

/** Returns the ground, and the grid if there is one. */
export const drawGround = <Node>(
  h: CreateElement<Node>,
  { colors, grid }: Pick<Scene, "colors" | "grid">,
  region: PathRegion,
): (Node | false)[] => [
  h("path", { d: groundPath(region), fill: colors.dead }),
  grid && h("path", gridAttributes(region, colors.grid)),
];

/** Returns a layer's cells. Their color is on a group, so that a browser need not resolve it for each generation. */
export function drawLayer<Node>(h: CreateElement<Node>, layer: Layer, region: PathRegion): Node {
  const { cells, color, cellStyle } = layer;
  return h(
    "g",
    { ...cellAttributes(region, color, cellStyle), ...opacityAttributes(layer) },
    h("path", { d: cellPath(cells, region, cellStyle?.glyph) }),
  );
}
