export { advanceCamera, framingOf, isAnimating, trackCamera } from "./camera.js";
