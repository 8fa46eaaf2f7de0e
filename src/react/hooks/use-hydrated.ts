import { useState, useSyncExternalStore } from "react";

// New functions in each render would make React run an effect for every generation.
const subscribeToNothing = () => () => {};
const [getFalse, getTrue] = [() => false, () => true];

/** Returns whether the component is rendered on a server, or was hydrated from a server's HTML. */
export function useHydrated(): boolean {
  const hydrating = useSyncExternalStore(subscribeToNothing, getFalse, getTrue);
  return useState(hydrating)[0];
}
