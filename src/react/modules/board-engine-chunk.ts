// The target of import(). Bundlers warn if one module is imported both statically and dynamically.
export { FULL_BOARD_ENGINE } from "./board-engine.js";
