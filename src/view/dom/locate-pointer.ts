import { middleOf, type Rect } from "../../core/rect.js";
import { rectAround, type Point } from "../geometry.js";
import { listLayoutAncestors } from "./layout-ancestors.js";
import { windowOf } from "./window-of.js";

export type ClientPoint = Pick<MouseEvent, "clientX" | "clientY">;

/**
 * Returns an element's box and a pointer's position as they would be if no CSS transform rotated,
 * mirrored or stretched the element. The box is about as large as it appears on screen.
 */
export function locatePointer(
  element: HTMLElement,
  { clientX, clientY }: ClientPoint,
): { box: Rect; point: Point } {
  const bounds = element.getBoundingClientRect();
  const transform = getTotalTransform(element);
  if (!transform) return { box: bounds, point: [clientX, clientY] };

  // A transform maps the center of a box to the center of its bounding rectangle. CSS zoom is not
  // part of the transform, so it is derived from that rectangle's width.
  const { a, b, c, d } = transform;
  const { offsetWidth: width, offsetHeight: height } = element;
  const zoom = bounds.width / (Math.abs(a) * width + Math.abs(c) * height);
  const [middleX, middleY] = middleOf(bounds);
  const { x, y } = new DOMMatrix([a, b, c, d, middleX, middleY])
    .inverse()
    .transformPoint({ x: clientX, y: clientY });
  const scale = Math.sqrt(Math.abs(a * d - b * c));
  return {
    box: rectAround([0, 0], width * zoom * scale, height * zoom * scale),
    point: [x * scale, y * scale],
  };
}

/** Returns the product of the CSS transforms of an element and its ancestors, if any has one. */
function getTotalTransform(element: Element): DOMMatrix | undefined {
  const functions: string[] = [];
  for (const node of [element, ...listLayoutAncestors(element)]) {
    const { rotate, scale, transform } = windowOf(node).getComputedStyle(node);
    const isSet = (value?: string) => !!value && value !== "none";
    if (isSet(transform)) functions.unshift(transform);
    if (isSet(scale)) functions.unshift(`scale(${scale.split(" ", 2).join()})`);
    if (isSet(rotate)) functions.unshift(toRotateFunction(rotate.split(" ")));
  }
  return functions.length && typeof DOMMatrix === "function"
    ? new DOMMatrix(functions.join(" "))
    : undefined;
}

/**
 * Converts the CSS `rotate` property to a transform function. The value is an angle, optionally
 * preceded by an axis name or a vector.
 */
function toRotateFunction(parts: string[]): string {
  if (parts.length === 2) return `rotate${parts[0]}(${parts[1]})`;
  return `rotate${parts.length > 1 ? "3d" : ""}(${parts.join()})`;
}
