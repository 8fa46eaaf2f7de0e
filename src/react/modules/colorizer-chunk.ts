export { applyLook, trackAncestry } from "../../view/coloring/colorizer.js";
