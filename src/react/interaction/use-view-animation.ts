import { useEffect, useMemo } from "react";
import { sameFields } from "../../game/same-content.js";
import { onEachFrame } from "../../view/clock.js";
import { applyOffset, easeOffset, offsetAfter } from "../../view/interaction/view-offset.js";
import type { ViewOffset } from "../../view/interaction/view-offset.js";
import type { Pane, Scene } from "../../view/scene.js";
import { useDerivedState } from "../hooks/use-derived-state.js";

interface AnimationOptions {
  /** When this changes, the view animates to the wanted one. Other changes of the view are immediate. */
  key: unknown;
  /** When this changes, any animation ends. */
  gameId: number;
  isEnabled: boolean;
  /** A scene to animate from at the start. */
  from?: Scene;
}

interface ViewAnimation extends Pick<AnimationOptions, "key" | "gameId"> {
  pane: Pane;
  offset?: ViewOffset;
}

/** Returns a scene whose view follows that of the wanted scene. */
export function useViewAnimation(
  wanted: Scene,
  { key, gameId, isEnabled, from }: AnimationOptions,
): Scene {
  const { geometry, panes } = wanted;
  const pane = panes[0]!;
  const [{ offset }, setAnimation] = useDerivedState<ViewAnimation>(
    from ? { key: undefined, gameId, pane: from.panes[0]! } : { key, gameId, pane },
    (last) => {
      const animates = isEnabled && panes.length === 1 && gameId === last.gameId;
      const offset = !animates
        ? undefined
        : key === last.key
          ? last.offset
          : offsetAfter(geometry, last.pane, pane, last.offset);
      const next = { key, gameId, pane, offset };
      return sameFields(last, next) ? last : next;
    },
  );

  const isAnimating = !!offset;
  useEffect(() => {
    if (!isAnimating) return;
    return onEachFrame((seconds) =>
      setAnimation((last) => ({
        ...last,
        offset: last.offset && easeOffset(last.offset, last.pane, seconds),
      })),
    );
  }, [isAnimating, setAnimation]);

  return useMemo(
    () =>
      offset ? { ...wanted, panes: [applyOffset(geometry, pane, offset)], arrows: [] } : wanted,
    [wanted, geometry, pane, offset],
  );
}
