import { useInsertionEffect, useMemo, useState } from "react";

function createHolder<Value>() {
  let held: Value | undefined;
  return { get: () => held, set: (value?: Value) => void (held = value) };
}

/**
 * Computes a value from the value of the last committed render. It suits values that change in
 * every generation, for which `useDerivedState` would render twice. `derive` must be pure, and is
 * called again only when its identity changes.
 */
export function useFold<Value>(derive: (previous?: Value) => Value | undefined): Value | undefined {
  const [committed] = useState(createHolder<Value>);
  const value = useMemo(() => derive(committed.get()), [derive, committed]);
  useInsertionEffect(() => committed.set(value), [committed, value]);
  return value;
}
