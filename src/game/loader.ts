import type { LifeError } from "../core/errors.js";
import type { Lazy } from "../core/lazy.js";
import { createListeners, type Subscribe } from "./listeners.js";

/** The optional modules that have loaded, and the errors of those that could not be fetched. */
export interface LoaderState<Modules> {
  readonly modules: Partial<Modules>;
  readonly errors: { readonly [Name in keyof Modules]?: LifeError };
}

export interface Loader<Modules> {
  /** Returns the same object until a module loads or fails. */
  readonly getState: () => LoaderState<Modules>;
  readonly subscribe: Subscribe;
  /** Fetches a module, and retries after each failure until the returned function is called. */
  readonly request: (name: keyof Modules) => () => void;
}

/** Calls `retry` after `delayMs` at the latest. Returns the function that cancels the call. */
export type RetryTimer = (retry: () => void, delayMs: number) => () => void;

/** The delay doubles after each failed fetch. */
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;

/** @param bundled The modules that are already available and are never fetched. */
export function createLoader<Modules>(
  sources: { [Name in keyof Modules]: Lazy<Modules[Name]> },
  retryTimer: RetryTimer,
  bundled: Partial<Modules> = {},
): Loader<Modules> {
  type Name = keyof Modules;
  let state: LoaderState<Modules> = { modules: bundled, errors: {} };
  const { subscribe, notify } = createListeners();
  const requestCounts = new Map<Name, number>();

  // The core can load a module without this loader, as a jump does with HashLife, so each source is
  // checked.
  function getState() {
    for (const name in sources) {
      const { loaded } = sources[name];
      if (loaded && !state.modules[name])
        state = { ...state, modules: { ...state.modules, [name]: loaded } };
    }
    return state;
  }

  function setError(name: Name, error?: LifeError) {
    state = { ...state, errors: { ...state.errors, [name]: error } };
    notify();
  }

  function request(name: Name) {
    if (getState().modules[name]) return () => {};
    let isWanted = true;
    let cancelRetry: (() => void) | undefined;
    const fetchModule = (delayMs: number) =>
      void sources[name].load().then(
        () => setError(name),
        (error: LifeError) => {
          if (!isWanted) return;
          // The first error is kept, so that `onError` is called once.
          setError(name, getState().errors[name] ?? error);
          cancelRetry = retryTimer(() => fetchModule(Math.min(2 * delayMs, MAX_RETRY_MS)), delayMs);
        },
      );
    const addRequests = (count: number) =>
      requestCounts.set(name, (requestCounts.get(name) ?? 0) + count).get(name);

    addRequests(1);
    fetchModule(FIRST_RETRY_MS);
    return () => {
      isWanted = false;
      cancelRetry?.();
      if (!addRequests(-1) && getState().errors[name]) setError(name);
    };
  }

  return { getState, subscribe, request };
}
