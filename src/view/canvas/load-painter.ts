import { lazy } from "../../core/lazy.js";

export const canvasPainter = lazy("canvas pictures", () => import("./painter-chunk.js"));

/**
 * Whether the environment can paint on a canvas. jsdom cannot, and has neither of these classes.
 */
export const canPaint = () => typeof ResizeObserver === "function" && typeof Path2D === "function";
