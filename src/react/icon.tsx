import type { CSSProperties } from "react";

/** Outlines on a 16 by 16 grid. Filled shapes are closed paths. */
export const PLAY = "M5 3l8 5-8 5z";
export const PAUSE = "M4 3h2v10H4zm6 0h2v10h-2z";
export const ZOOM_OUT = "M7 2.2a4.8 4.8 0 1 0 .01 0M10.6 10.6L14 14M5 7h4";
export const ZOOM_IN = `${ZOOM_OUT}M7 5v4`;
export const RESET_VIEW =
  "M2 5.5V2h3.5m5 0H14v3.5m0 5V14h-3.5m-5 0H2v-3.5M8 6.5a1.5 1.5 0 1 0 .01 0";

/** For a button that is nothing but its icon. */
export const BARE_BUTTON = {
  display: "flex",
  border: 0,
  background: "none",
  color: "inherit",
  cursor: "pointer",
} as const;

export function Icon({ path, style }: { path: string; style?: CSSProperties }) {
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
