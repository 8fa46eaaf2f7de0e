import { useState, type Dispatch, type SetStateAction } from "react";

/**
 * State that follows props. `derive` gets the previous state and returns the state for this render.
 * It must be pure, and must return its argument when nothing has changed.
 *
 * This is the only place that sets state during a render. React then repeats the render at once, so
 * the new state shows in the same paint, and is discarded if the render is.
 */
export function useDerivedState<State>(
  initial: State | (() => State),
  derive: (previous: State) => State,
): [State, Dispatch<SetStateAction<State>>] {
  const [stored, setState] = useState(initial);
  const state = derive(stored);
  if (state !== stored) setState(state);
  return [state, setState];
}

/** Keeps an object's identity across renders for as long as `isEqual` finds no change. */
export function useStable<Value extends object | undefined>(
  value: Value,
  isEqual: (a: Value, b: Value) => boolean,
): Value {
  return useDerivedState(value, (previous) => (isEqual(previous, value) ? previous : value))[0];
}

/** Returns `true` if `condition` is true in this render or was true in any earlier one. */
export function useLatch(condition: boolean): boolean {
  return useDerivedState(condition, (previous) => previous || condition)[0];
}
