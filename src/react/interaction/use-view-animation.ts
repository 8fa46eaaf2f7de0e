import { useEffect, useMemo } from "react";
import { sameFields } from "../../game/same-content.js";
import { pageClock } from "../../view/clock.js";
import { applyOffset, easeOffset, offsetAfter } from "../../view/interaction/view-offset.js";
import type { ViewOffset } from "../../view/interaction/view-offset.js";
import type { Pane, Scene } from "../../view/scene.js";
import { useDerivedState } from "../hooks/use-derived-state.js";

interface ViewAnimationOptions {
  /**
   * When `key` changes, the view animates to its target. Other changes of the view are immediate.
   */
  key: unknown;
  /** When `gameId` changes, a running animation ends. */
  gameId: number;
  /** The seconds that an animation takes. With 0, every change is immediate. */
  duration: number;
  /** The scene to animate from on mount. */
  from?: Scene;
}

interface ViewAnimation extends Pick<ViewAnimationOptions, "key" | "gameId"> {
  pane: Pane;
  offset?: ViewOffset;
}

/** Returns the `wanted` scene, with a view that moves smoothly toward the wanted view. */
export function useViewAnimation(
  wanted: Scene,
  { key, gameId, duration, from }: ViewAnimationOptions,
): Scene {
  const { geometry, panes } = wanted;
  const pane = panes[0]!;
  const [{ offset }, setAnimation] = useDerivedState<ViewAnimation>(
    from ? { key: undefined, gameId, pane: from.panes[0]! } : { key, gameId, pane },
    (last) => {
      const animates = duration > 0 && panes.length === 1 && gameId === last.gameId;
      const offset = !animates
        ? undefined
        : key === last.key
          ? last.offset
          : offsetAfter(geometry, last.pane, pane, duration, last.offset);
      const next = { key, gameId, pane, offset };
      return sameFields(last, next) ? last : next;
    },
  );

  const isAnimating = !!offset;
  useEffect(() => {
    if (!isAnimating) return;
    return pageClock.subscribe(({ seconds }) =>
      setAnimation((last) => ({
        ...last,
        offset: last.offset && easeOffset(last.offset, seconds),
      })),
    );
  }, [isAnimating, setAnimation]);

  return useMemo(
    () =>
      offset ? { ...wanted, panes: [applyOffset(geometry, pane, offset)], arrows: [] } : wanted,
    [wanted, geometry, pane, offset],
  );
}
