import { LifeError } from "./errors.js";

type Result<Value> = { value: Value; error?: undefined } | { value?: undefined; error: LifeError };

/**
 * Calls `run`, and returns a `LifeError` that it throws as a value. Any other error is a bug, and
 * is rethrown.
 */
export function attempt<Value>(run: () => Value): Result<Value> {
  try {
    return { value: run() };
  } catch (error) {
    if (error instanceof LifeError) return { error };
    throw error;
  }
}
