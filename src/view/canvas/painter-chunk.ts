// The target of import(), so that the SVG embed does not pay for the canvas.
export { paintScene } from "./paint-scene.js";
export { createCanvasRenderer } from "./canvas-renderer.js";
