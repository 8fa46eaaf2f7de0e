import { LifeError } from "./errors.js";

type Result<Value> = { value: Value; error?: undefined } | { value?: undefined; error: LifeError };

/** Runs something on a user's input. Bad input comes back as an error to show; a bug still throws. */
export function attempt<Value>(run: () => Value): Result<Value> {
  try {
    return { value: run() };
  } catch (error) {
    if (error instanceof LifeError) return { error };
    throw error;
  }
}
