export { FULL_ENGINE } from "../../core/create/full-engine.js";
