/** Adds a listener, and returns the function that removes it. */
export type Subscribe = (listener: () => void) => () => void;

/** Returns a set of listeners, with a `subscribe` that suits `useSyncExternalStore`. */
export function createListeners(): { subscribe: Subscribe; notify: () => void } {
  const listeners = new Set<() => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    notify: () => listeners.forEach((listener) => listener()),
  };
}
