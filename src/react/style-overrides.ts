import type { CSSProperties, HTMLAttributes, PointerEvent } from "react";
import type { IconProps } from "./icon.js";

/**
 * The name of a part of a component, for the `classNames` prop. A name has the same meaning in
 * every component. Later releases may add more.
 */
export type PartName =
  | "root"
  | "group"
  | "toolbar"
  | "list"
  | "heading"
  | "option"
  | "button"
  | "input"
  | "select"
  | "slider"
  | "progress"
  | "label"
  | "value"
  | "surface"
  | "status"
  | "error";

/** The props that replace a component's built-in styles with your own. */
export interface StyleOverrides {
  /**
   * Class names for parts of the component, as in `{ button: "btn" }`. A part that gets a class
   * loses its built-in inline styles.
   */
  classNames?: Partial<Record<PartName, string>>;
  /**
   * Whether to remove the built-in inline styles from all parts of the component. Defaults to
   * `false`.
   */
  unstyled?: boolean;
}

/** What a component with buttons passes on to its parts. */
export type Styling = StyleOverrides & IconProps;

export const isRestyled = ({ classNames, unstyled }: StyleOverrides, part: PartName) =>
  !!(unstyled || classNames?.[part]);

/**
 * Returns the props of a part: its built-in style, or if it is restyled, its class and the `data`
 * attributes that a stylesheet can select.
 */
export function getPartProps(
  styling: StyleOverrides,
  part: PartName,
  style?: CSSProperties,
  data?: object,
) {
  return isRestyled(styling, part) ? { className: styling.classNames?.[part], ...data } : { style };
}

/** Returns the props of a root part, merged with the component's `className` and `style` props. */
export function getRootProps(
  styling: StyleOverrides,
  own: Pick<HTMLAttributes<HTMLElement>, "className" | "style" | "hidden">,
  style?: CSSProperties,
) {
  // An inline `display` would override the `hidden` attribute, and SVG elements ignore `hidden`.
  if (own.hidden && style) style = { ...style, display: "none" };
  if (!isRestyled(styling, "root"))
    return { className: own.className, style: style ? { ...style, ...own.style } : own.style };
  return {
    className: [styling.classNames?.root, own.className].filter(Boolean).join(" ") || undefined,
    style: own.style,
  };
}

const shades = new WeakMap<Element, Animation>();

const shadeBy =
  (percent: number) =>
  ({ currentTarget: element, pointerType, type }: PointerEvent<HTMLElement>) => {
    const hovers = pointerType !== "touch" || type === "pointerdown";
    const boxShadow = `inset 0 0 0 999px color-mix(in srgb, currentColor ${percent}%, transparent)`;
    shades.get(element)?.cancel();
    if (percent && hovers && !element.matches("[aria-disabled=true]"))
      shades.set(element, element.animate?.({ boxShadow }, { fill: "forwards" }));
  };

const SHADING = {
  onPointerEnter: shadeBy(7),
  onPointerDown: shadeBy(16),
  onPointerUp: shadeBy(7),
  onPointerLeave: shadeBy(0),
};

/**
 * Returns the props of a button part, with hover and press feedback. Inline styles cannot express
 * `:hover`, so an animation shades the button without changing the markup.
 */
export const getButtonProps = (...part: Parameters<typeof getPartProps>) => ({
  ...getPartProps(...part),
  ...(!isRestyled(part[0], part[1]) && SHADING),
});

/**
 * Returns the style for the options of a `<select>`. They need system colors, because the system
 * draws the open list on its own background.
 */
export const getOptionStyle = (styling: StyleOverrides) =>
  isRestyled(styling, "select") ? undefined : { color: "CanvasText", background: "Canvas" };
