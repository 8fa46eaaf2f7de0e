import { createActionQueue, type ActionQueue } from "./action-queue.js";
import { createCallbacks, type GameCallbacks } from "./callbacks.js";
import type { Clock } from "./clock.js";
import { findSmallestEngine, type FindEngine, type GameModules } from "./find-engine.js";
import { gameReducer } from "./game-reducer.js";
import { createBlankGame } from "./game-state.js";
import type {
  AddViewer,
  GameAction,
  GameState,
  HostOptions,
  LoadOptions,
  Store,
} from "./game-state.js";
import { createListeners } from "./listeners.js";
import type { Loader } from "./loader.js";
import { startPlayback } from "./playback.js";

/** The parts that differ between the games of `useLife`, of a standalone board and of a background. */
export interface GameDefinition<State extends GameState, Action> {
  readonly reducer: (state: State, action: Action | GameAction) => State;
  readonly createBlankState: () => State;
  readonly findEngine: FindEngine;
  /** Whether playback waits although the game is running. */
  readonly isSuspended: (state: State) => boolean;
}

/** A store, with the effects that play and load its game. */
export interface Game<State, Action> extends Store<State, Action | GameAction> {
  readonly queue: ActionQueue;
  readonly callbacks: ReturnType<typeof createCallbacks<Action | GameAction>>;
  /** Returns the state as it would be with a component's options. The game does not change. */
  readonly getStateWith: (options: HostOptions) => State;
  /** Returns the module that these options, or else a call of `load`, are waiting for. */
  readonly getMissingModule: (options: HostOptions) => keyof GameModules | undefined;
  /** Adopts the options of a render that React has committed. Listeners are told by `notify`. */
  readonly commit: (options: HostOptions, callbacks: GameCallbacks) => void;
  readonly notify: () => void;
  readonly load: (options: LoadOptions) => void;
  readonly addViewer: AddViewer;
  /** Starts playback and loading. Returns the function that stops them. */
  readonly start: () => () => void;
}

/** The game of a standalone board, which keeps no history and bundles only the plain engine. */
export const STANDALONE_GAME: GameDefinition<GameState, never> = {
  reducer: gameReducer,
  createBlankState: createBlankGame,
  findEngine: findSmallestEngine,
  isSuspended: ({ optionsError }) => !!optionsError,
};

export function createGame<State extends GameState, Action>(
  { reducer, createBlankState, findEngine, isSuspended }: GameDefinition<State, Action>,
  clock: Clock,
  loader: Loader<GameModules>,
): Game<State, Action> {
  let state = createBlankState();
  const { subscribe, notify } = createListeners();
  function dispatch(action: Action | GameAction) {
    state = reducer(state, action);
    notify();
  }
  const store = { getState: () => state, dispatch, subscribe };
  const find = (options: LoadOptions) => findEngine(options ?? {}, loader.getState().modules);
  const queue = createActionQueue(loader, (options) => find(options).missing);
  const getFullEngine = () => find({ edges: "infinite" }).engine;
  const callbacks = createCallbacks(store, getFullEngine);
  const createLoad = (options: LoadOptions, fromProps?: boolean) =>
    ({ type: "load", options, fromProps, engine: find(options).engine }) as const;

  const loadsAgain = ({ load }: HostOptions) => load !== state.hostOptions?.load;
  /** The last result of `getStateWith`, which a render and its commit share. */
  let preview: { inputs: unknown[]; state: State } | undefined;

  function getStateWith(options: HostOptions): State {
    if (options === state.hostOptions) return state;
    const inputs = [state, options, loader.getState().modules];
    if (preview?.inputs.every((input, index) => input === inputs[index])) return preview.state;
    const { speed, load } = options;
    let next = state;
    if (speed !== undefined && speed !== state.hostOptions?.speed)
      next = reducer(next, { type: "setSpeed", speed });
    if (loadsAgain(options) && find(load).engine) next = reducer(next, createLoad(load, true));
    preview = { inputs, state: reducer(next, { type: "recordOptions", options }) };
    return preview.state;
  }

  return {
    ...store,
    queue,
    callbacks,
    notify,
    getStateWith,
    getMissingModule: (options) =>
      loadsAgain(options) ? find(options.load).missing : queue.getMissingModule(),
    commit(options, given) {
      const isWaiting = loadsAgain(options) && queue.startOver(options.load);
      [state, preview] = [getStateWith(options), undefined];
      if (isWaiting) queue.add(() => dispatch(createLoad(options.load, true)));
      callbacks.set(given);
    },
    load(options) {
      queue.startOver(options);
      queue.add(() => dispatch(createLoad(options)));
      notify();
    },
    addViewer(seen) {
      dispatch({ type: "countViewer", change: 1, seen });
      return () => dispatch({ type: "countViewer", change: -1 });
    },
    start() {
      const stops = [
        callbacks.stop,
        queue.start(subscribe),
        startPlayback(store, clock, callbacks, {
          isSuspended: () => queue.isWaiting() || isSuspended(state),
          getFullEngine,
        }),
      ];
      return () => stops.forEach((stop) => stop());
    },
  };
}
