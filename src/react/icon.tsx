import type { CSSProperties } from "react";

/** Outlines on a 16 by 16 grid. Filled shapes are closed paths. */
export const PLAY = "M5 3l8 5-8 5z";
export const PAUSE = "M4 3h2v10H4zm6 0h2v10h-2z";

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
