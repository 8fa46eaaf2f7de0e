/**
 * Describes one update of a store, for a consumer such as React that keeps its own update queue.
 */
export interface Change<State> {
  readonly from: State;
  readonly to: State;
  /** Applies the same update to another state. */
  readonly replay: (state: State) => State;
}

export interface Store<State, Action> {
  readonly getState: () => State;
  /** Applies an action synchronously, and then notifies the subscribers. */
  readonly dispatch: (action: Action) => void;
  readonly subscribe: (listener: () => void) => () => void;
  /**
   * Replaces the state without notifying subscribers. The next `dispatch` or `notify` reports the
   * change.
   */
  readonly setSilently: (state: State) => void;
  readonly notify: () => void;
}

/** @param onChange Receives every change in order, before the subscribers are notified. */
export function createStore<State, Action>(
  reducer: (state: State, action: Action) => State,
  state: State,
  onChange?: (change: Change<State>) => void,
): Store<State, Action> {
  const listeners = new Set<() => void>();
  let reported = state;

  function notify(replay = (same: State) => same) {
    if (state === reported) return;
    const change = { from: reported, to: state, replay };
    reported = state;
    onChange?.(change);
    listeners.forEach((listener) => listener());
  }

  return {
    getState: () => state,
    dispatch(action) {
      state = reducer(state, action);
      notify((other) => reducer(other, action));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    setSilently: (next) => void (state = next),
    notify,
  };
}
