// This module is loaded with import(), so that a page with only SVG boards does not download the
// canvas code.
export { paintScene } from "./paint-scene.js";
export { createCanvasRenderer } from "./canvas-renderer.js";
