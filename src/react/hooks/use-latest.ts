import { useCallback, useInsertionEffect, useRef } from "react";

/** Returns a stable function that returns `value` from the last committed render. */
export function useLatest<Value>(value: Value): () => Value {
  const ref = useRef(value);
  // An insertion effect runs before all other effects, and does not warn on the server.
  useInsertionEffect(() => {
    ref.current = value;
  });
  return useCallback(() => ref.current, []);
}
