export { advanceCamera, framingOf, isAnimating, trackCamera } from "../../view/camera/camera.js";
