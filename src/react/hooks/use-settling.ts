import { useEffect, useMemo } from "react";
import { watchSettling, type Settled } from "../../core/objects/settling.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import type { GameState } from "../../game/game-state.js";
import { useLatest } from "./use-latest.js";

/** Watches the rendered worlds for `onSettled`. Returns a way to show it those between renders too. */
export function useSettling(
  { world, runId }: GameState,
  onSettled: ((settled: Settled) => void) | undefined,
) {
  const callback = useLatest(onSettled);
  const checkSettled = useMemo(() => {
    const watch = watchSettling();
    return (world: World) => {
      const settled = callback.current && watch(asBaseWorld(world));
      if (settled) callback.current?.(settled);
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each run is watched afresh
  }, [runId, callback]);
  useEffect(() => checkSettled(world), [checkSettled, world]);
  return checkSettled;
}
