// How `autoPlay: "visible"` learns whether any board that shows the game is on screen.
import { useCallback, useEffect, useState } from "react";
import type { Visibility } from "./use-root.js";

/** Counts a board as being in view, until the function that it returns is called. */
export type AddViewer = (seen: boolean) => () => void;

export function useViewers() {
  const [count, setCount] = useState(0);
  const [seen, setSeen] = useState(false);
  const addViewer: AddViewer = useCallback((seen) => {
    if (seen) setSeen(true);
    setCount((count) => count + 1);
    return () => setCount((count) => count - 1);
  }, []);
  return { seen, inView: count > 0, addViewer };
}

/** The board's side. One that cannot tell, as in jsdom, does not start the game, but lets it play. */
export function useAsViewer(addViewer: AddViewer | undefined, { seen, hidden }: Visibility): void {
  useEffect(() => (hidden ? undefined : addViewer?.(seen)), [addViewer, seen, hidden]);
}
