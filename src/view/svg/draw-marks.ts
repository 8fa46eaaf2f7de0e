import { round } from "../paths.js";
import { ARROW_PATH, arrowSize, DIVIDER_OPACITY, dividerWidth } from "../scene.js";
import type { CreateElement, Scene } from "../scene.js";

/** Returns the elements of a camera's dividers and arrows. */
export function drawMarks<Node>(h: CreateElement<Node>, scene: Scene): Node[] {
  const { dividers, arrows } = scene;
  const { home } = scene.geometry;
  return [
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
  ];
}
