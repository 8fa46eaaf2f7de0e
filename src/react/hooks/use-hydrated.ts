import { useState, useSyncExternalStore } from "react";

const never = () => () => {};

/** Whether the component began as server HTML. */
export function useHydrated(): boolean {
  const hydrating = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  return useState(hydrating)[0];
}
