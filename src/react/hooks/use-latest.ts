import { useInsertionEffect, useRef } from "react";

/** A ref to the value of the last committed render, for callbacks that must keep their identity. */
export function useLatest<Value>(value: Value) {
  const ref = useRef(value);
  // It runs before all other effects, and unlike a layout effect it is silent on the server.
  useInsertionEffect(() => {
    ref.current = value;
  });
  return ref;
}
