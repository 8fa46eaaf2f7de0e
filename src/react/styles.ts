// The styles that the library's form controls share. They inherit the page's font and text color.
import type { CSSProperties } from "react";
import { COLORS, RADIUS } from "../view/theme.js";

export const tint = (percent: number, color = "currentColor") =>
  `color-mix(in srgb, ${color} ${percent}%, transparent)`;

export const ROW: CSSProperties = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: 6,
};

export const FIELD: CSSProperties = {
  boxSizing: "border-box",
  minHeight: 36,
  padding: "0 10px",
  border: `1px solid ${tint(22)}`,
  borderRadius: RADIUS,
  background: "none",
  color: "inherit",
  font: "inherit",
};

export const SLIDER: CSSProperties = {
  height: 36,
  margin: 0,
  color: "inherit",
  accentColor: COLORS.alive,
};

/**
 * The style of a selected or pressed control. The thicker border is visible in forced colors too.
 */
export const CHOSEN: CSSProperties = {
  border: `2px solid ${COLORS.alive}`,
  background: tint(14, COLORS.alive),
};

export const VISUALLY_HIDDEN: CSSProperties = {
  position: "absolute",
  width: 1,
  height: 1,
  overflow: "hidden",
  clipPath: "inset(50%)",
  whiteSpace: "nowrap",
};
