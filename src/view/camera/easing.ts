type Numbers<Value> = { readonly [Key in keyof Value]: number };

/**
 * An animated set of numbers. `now` eases toward `via`, and `via` eases toward `goal`. Two stages
 * prevent a sudden change of speed.
 */
export interface Eased<Value> {
  readonly goal: Value;
  readonly via: Value;
  readonly now: Value;
}

/** The time in which each stage covers about two thirds of its remaining distance. */
const EASING_SECONDS = 0.22;

export const restingAt = <Value>(goal: Value): Eased<Value> => ({ goal, via: goal, now: goal });

export const isResting = <Value>({ now, goal }: Eased<Value>) => now === goal;

/**
 * Advances an animation by `seconds`. A stage within `tolerance` of its target snaps to it, so the
 * animation ends.
 */
export function ease<Value extends Numbers<Value>>(
  { goal, via, now }: Eased<Value>,
  seconds: number,
  tolerance: Numbers<Value>,
): Eased<Value> {
  const share = 1 - Math.exp(-seconds / EASING_SECONDS);
  const keys = Object.keys(goal) as (keyof Value)[];
  function approach(from: Value, to: Value): Value {
    if (share === 1 || keys.every((key) => Math.abs(to[key] - from[key]) < tolerance[key]))
      return to;
    return Object.fromEntries(
      keys.map((key) => [key, from[key] + (to[key] - from[key]) * share]),
    ) as Value;
  }
  const next = approach(via, goal);
  return { goal, via: next, now: approach(now, next) };
}
