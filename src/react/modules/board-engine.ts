import { FULL_ENGINE } from "../../core/create/full-engine.js";
import * as cameras from "../../view/camera/camera.js";
import { layersOfStates } from "../../view/coloring/states.js";

/** The full engine, with the parts of the view that a plain board does not need either. */
export const FULL_BOARD_ENGINE = { ...FULL_ENGINE, cameras, layersOfStates };

export type BoardEngine = typeof FULL_BOARD_ENGINE;
