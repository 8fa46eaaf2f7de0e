// What "#bundled-engine" means on servers and in tests, whose HTML cannot wait for an import().
// The `imports` of package.json choose between this file, the browser's and Vite's.
import * as colorizer from "../../view/coloring/colorizer.js";
import type { Colorizer } from "../../view/coloring/options.js";
import * as interaction from "../interaction/interactive-picture.js";
import { FULL_BOARD_ENGINE, type BoardEngine } from "./board-engine.js";

export const bundled:
  { engine: BoardEngine; colorizer: Colorizer; interaction: typeof interaction } | undefined = {
  engine: FULL_BOARD_ENGINE,
  colorizer,
  interaction,
};
