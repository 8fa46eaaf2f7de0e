import { useEffect, useMemo } from "react";
import { watchSettling, type Settled } from "../../core/objects/settling.js";
import { inside } from "../../core/worlds/base-world.js";
import type { World } from "../../core/worlds/world.js";
import type { GameState } from "../state/game-reducer.js";
import { useLatest } from "./use-latest.js";

/** Watches the rendered worlds for `onSettled`. Returns a way to show it those between renders too. */
export function useSettling(
  { world, run }: GameState,
  onSettled: ((settled: Settled) => void) | undefined,
) {
  const callback = useLatest(onSettled);
  const notice = useMemo(() => {
    const watch = watchSettling();
    return (world: World) => {
      const settled = callback.current && watch(inside(world));
      if (settled) callback.current?.(settled);
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each run is watched afresh
  }, [run, callback]);
  useEffect(() => notice(world), [notice, world]);
  return notice;
}
