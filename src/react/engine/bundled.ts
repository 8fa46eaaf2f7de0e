// What "#bundled-engine" means on servers and in tests, whose HTML cannot wait for an import().
// The `imports` of package.json choose between this file, the browser's and Vite's.
import * as colorist from "../../view/coloring/colorist.js";
import * as stage from "../stage/board-stage.js";
import type { Colorist } from "../../view/coloring/options.js";
import { FULL_BOARD_ENGINE, type BoardEngine } from "./board-engine.js";

export const bundled: { engine: BoardEngine; colorist: Colorist; stage: typeof stage } | undefined =
  {
    engine: FULL_BOARD_ENGINE,
    colorist,
    stage,
  };
