import { canUsePlainEngine, PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import { lazy } from "../../core/lazy.js";
import { bundled } from "./bundled.chosen.js";
import { withFullEngine, type FindEngine } from "./find-engine.js";

export const boardEngineChunk = lazy("this board", () => import("./board-engine-chunk.js"));

/** The full engine, if it is in the bundle or has been fetched. */
export const fullEngineAtHand = () => bundled?.engine ?? boardEngineChunk.loaded?.FULL_BOARD_ENGINE;

/** A standalone board has the plain engine wherever that will do. */
export const findStandaloneEngine: FindEngine = (options) => {
  if (canUsePlainEngine(options)) return { engine: PLAIN_ENGINE };
  const engine = fullEngineAtHand();
  return engine ? withFullEngine(engine, options) : { missing: boardEngineChunk };
};
