import { createCallbacks, type GameCallbacks } from "./callbacks.js";
import type { Clock } from "./clock.js";
import { gameReducer } from "./game-reducer.js";
import { createBlankGame } from "./game-state.js";
import type { GameAction, GameState, HostOptions, LoadOptions } from "./game-state.js";
import type { Loader } from "./loader.js";
import { createLoadAction, findSmallestEngine, startLoading } from "./loading.js";
import type { FindEngine, GameModules } from "./loading.js";
import { startPlayback } from "./playback.js";
import { createStore, type Change, type Store } from "./store.js";

/** The parts that differ between the games of `useLife`, of a standalone board and of a background. */
export interface GameDefinition<State extends GameState, Action> {
  readonly reducer: (state: State, action: Action | GameAction) => State;
  readonly createBlankState: () => State;
  readonly findEngine: FindEngine;
  /** Whether playback waits although the game is running. */
  readonly isSuspended: (state: State) => boolean;
}

/** What a game needs from its surroundings. Tests pass their own. */
export interface GameEnvironment<State> {
  readonly clock: Clock;
  readonly loader: Loader<GameModules>;
  readonly onChange?: (change: Change<State>) => void;
}

/** Counts a board as showing the game, until the returned function is called. */
export type AddViewer = (seen: boolean) => () => void;

/** A store, with the effects that play and load its game. */
export interface Game<State, Action> extends Store<State, Action | GameAction> {
  readonly load: (options: LoadOptions) => void;
  readonly addViewer: AddViewer;
  readonly setCallbacks: (callbacks: GameCallbacks) => void;
  /** Starts playback, loading and callbacks. Returns the function that stops them. */
  readonly start: () => () => void;
}

/** The game of a standalone board, which keeps no history and bundles only the plain engine. */
export const STANDALONE_GAME: GameDefinition<GameState, never> = {
  reducer: gameReducer,
  createBlankState: createBlankGame,
  findEngine: findSmallestEngine,
  isSuspended: ({ optionsError }) => !!optionsError,
};

/** Returns the state with the changes in a component's options applied. This function is pure. */
export function applyOptions<State extends GameState, Action>(
  { reducer, findEngine }: GameDefinition<State, Action>,
  state: State,
  options: HostOptions,
  modules: Partial<GameModules>,
): State {
  const last = state.hostOptions;
  if (options === last) return state;
  const { speed, load } = options;
  const actions: GameAction[] = [];
  if (speed !== undefined && speed !== last?.speed) actions.push({ type: "setSpeed", speed });
  if (load !== last?.load) actions.push(createLoadAction(findEngine, modules, load, true));
  actions.push({ type: "recordOptions", options });
  return actions.reduce(reducer, state);
}

export function createGame<State extends GameState, Action>(
  { reducer, findEngine, isSuspended }: GameDefinition<State, Action>,
  state: State,
  { clock, loader, onChange }: GameEnvironment<State>,
): Game<State, Action> {
  const store = createStore(reducer, state, onChange);
  const { dispatch } = store;
  const callbacks = createCallbacks(store);
  const getPlaneEngine = () => findEngine({ edges: "infinite" }, loader.getState().modules).engine;

  return {
    ...store,
    load: (options) => dispatch(createLoadAction(findEngine, loader.getState().modules, options)),
    addViewer(seen) {
      dispatch({ type: "countViewer", change: 1, seen });
      return () => dispatch({ type: "countViewer", change: -1 });
    },
    setCallbacks: callbacks.setCallbacks,
    start() {
      const stops = [
        callbacks.start(),
        startLoading(store, loader, findEngine),
        startPlayback(store, clock, isSuspended, callbacks.collectWorlds, getPlaneEngine),
      ];
      return () => stops.forEach((stop) => stop());
    },
  };
}
