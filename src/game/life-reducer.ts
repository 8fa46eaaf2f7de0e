// The public form of the reducer of `useLife`. Its types show only what the manual describes.
import type { LifeError } from "../core/errors.js";
import type { World } from "../core/world/world.js";
import { DEFAULT_SPEED, type LoadOptions } from "./game-state.js";
import type { LifeAction } from "./life-action.js";
import { errorToShow, lifeGameReducer } from "./life-game-reducer.js";
import { createBlankLife, type LifeGameState } from "./life-game-state.js";

/** The state of `lifeReducer`. Create it with `createLifeState`, because it has private fields too. */
export interface LifeState {
  /** The current world. */
  readonly world: World;
  /** Whether the game is playing. */
  readonly running: boolean;
  /** The playback speed in generations per second. */
  readonly speed: number;
  /** The error of the last failed action or of invalid options, or `null` if there is none. */
  readonly error: LifeError | null;
}

const withError = (state: LifeGameState): LifeState => ({ ...state, error: errorToShow(state) });

/**
 * Creates the initial state for {@link lifeReducer}. If the options are invalid, the state has an
 * empty world and its `error` is set.
 *
 * @example const [state, dispatch] = useReducer(lifeReducer, { pattern: "glider" }, createLifeState)
 */
export function createLifeState({
  speed = DEFAULT_SPEED,
  ...options
}: LoadOptions & { speed?: number } = {}): LifeState {
  const state = lifeGameReducer(createBlankLife(), { type: "load", options, fromProps: true });
  return withError(lifeGameReducer(state, { type: "setSpeed", speed }));
}

/**
 * The pure reducer behind `useLife`, for use with `useReducer` or your own store. It has no timer:
 * dispatch `{ type: "step" }` to advance the world. An invalid action leaves the world unchanged
 * and sets `error`. An action of an unknown type is ignored.
 *
 * @example const next = lifeReducer(createLifeState({ pattern: "glider" }), { type: "step" })
 */
export function lifeReducer(state: LifeState, action: LifeAction): LifeState {
  const whole = state as LifeState & LifeGameState;
  const next = lifeGameReducer(whole, action);
  return next === whole ? state : withError(next);
}
