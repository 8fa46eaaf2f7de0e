import { useEffect, useState } from "react";
import { afterDelay } from "../../view/clock.js";
import { CONTRAST_COLOR, RADIUS } from "../../view/theme.js";

const SHOWN_MS = 2000;

const STYLE = {
  position: "absolute",
  inset: 0,
  margin: "auto",
  width: "fit-content",
  height: "fit-content",
  maxWidth: "80%",
  padding: "0.5em 0.75em",
  borderRadius: RADIUS,
  background: "Canvas",
  backgroundColor: CONTRAST_COLOR,
  textAlign: "center",
  pointerEvents: "none",
} as const;

/** Briefly explains how to drag the board, after a touch drag has scrolled the page instead. */
export function TouchHint({ children }: { children: string }) {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => afterDelay(SHOWN_MS, () => setIsOver(true)), []);
  return !isOver && <div style={STYLE}>{children}</div>;
}
