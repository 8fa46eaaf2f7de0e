import { FULL_ENGINE } from "../core/create/full-engine.js";
import { findEngineIn } from "./find-engine.js";
import type { GameDefinition } from "./game.js";
import { lifeGameReducer } from "./life-game-reducer.js";
import { createBlankLife, type LifeGameAction, type LifeGameState } from "./life-game-state.js";

/** The game of `useLife`, which has a history and the full engine. */
export const LIFE_GAME: GameDefinition<LifeGameState, LifeGameAction> = {
  reducer: lifeGameReducer,
  createBlankState: createBlankLife,
  findEngine: /* @__PURE__ */ findEngineIn(FULL_ENGINE),
  isSuspended: ({ jumping }) => !!jumping,
};
