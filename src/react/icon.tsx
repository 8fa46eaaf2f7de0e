import type { CSSProperties, ReactNode } from "react";

/**
 * The name of an icon, for the `icons` prop. A restyled button of the controls or the toolbar has
 * this name as its `data-action` attribute. Later releases may add more.
 */
export type IconName =
  | "play"
  | "pause"
  | "back"
  | "step"
  | "rewind"
  | "reset"
  | "clear"
  | "random"
  | "undo"
  | "redo"
  | "draw"
  | "select"
  | "pan"
  | "stamp"
  | "turn"
  | "mirror"
  | "fill"
  | "delete"
  | "zoomOut"
  | "zoomIn"
  | "resetView"
  | "cut"
  | "copy"
  | "paste"
  | "open"
  | "dismiss";

/** The prop of every component that has buttons. */
export interface IconProps {
  /**
   * Replaces built-in icons with your own elements, as in `{ play: <PlayIcon /> }`. Each icon has
   * room for 16 by 16 pixels.
   */
  icons?: Partial<Record<IconName, ReactNode>>;
}

/** Icons are SVG path data on a 16 by 16 grid. A path that ends in "z" is filled. */
export const PLAY = "M5 3l8 5-8 5z";
export const PAUSE = "M4 3h2v10H4zm6 0h2v10h-2z";
export const ZOOM_OUT = "M7 2.2a4.8 4.8 0 1 0 .01 0M10.6 10.6L14 14M5 7h4";
export const ZOOM_IN = `${ZOOM_OUT}M7 5v4`;
export const RESET_VIEW =
  "M2 5.5V2h3.5m5 0H14v3.5m0 5V14h-3.5m-5 0H2v-3.5M8 6.5a1.5 1.5 0 1 0 .01 0";

/** The style of a button that shows only its icon. */
export const BARE_BUTTON = {
  display: "flex",
  border: 0,
  background: "none",
  color: "inherit",
  cursor: "pointer",
} as const;

/** Draws a built-in icon, or the app's `replacement` for it. */
export function Icon({
  path,
  replacement,
  style,
}: {
  path: string;
  replacement?: ReactNode;
  style?: CSSProperties;
}) {
  if (replacement != null)
    return (
      <span aria-hidden style={style && { ...style, display: "flex" }}>
        {replacement}
      </span>
    );
  return (
    <svg
      aria-hidden
      width="16"
      height="16"
      viewBox="0 0 16 16"
      fill={path.endsWith("z") ? "currentColor" : "none"}
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={style}
    >
      <path d={path} />
    </svg>
  );
}
