import { useCallback, useInsertionEffect, useRef } from "react";

/** Returns a function that keeps its identity, and gives the value of the last committed render. */
export function useLatest<Value>(value: Value): () => Value {
  const ref = useRef(value);
  // An insertion effect runs before all other effects, and does not warn on the server.
  useInsertionEffect(() => {
    ref.current = value;
  });
  return useCallback(() => ref.current, []);
}
