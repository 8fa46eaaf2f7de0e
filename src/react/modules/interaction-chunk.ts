export { checkView, InteractivePicture } from "../interaction/interactive-picture.js";
