export { applyLook, trackAncestry } from "./colorizer.js";
