import { lazy } from "../../core/lazy.js";

export const canvasPainter = lazy("canvas pictures", () => import("./painter-chunk.js"));

/** jsdom has neither of these, and no canvas to paint on. */
export const canPaint = () => typeof ResizeObserver === "function" && typeof Path2D === "function";
