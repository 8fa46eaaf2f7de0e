export { FULL_ENGINE } from "./full-engine.js";
