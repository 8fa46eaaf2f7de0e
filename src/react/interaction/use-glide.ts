import { useEffect, useMemo, useState } from "react";
import { onEachFrame } from "../../view/clock.js";
import { applyOffset, easeOffset, offsetAfter } from "../../view/interaction/view-offset.js";
import type { ViewOffset } from "../../view/interaction/view-offset.js";
import type { Pane, Scene } from "../../view/scene.js";

interface ViewAnimation {
  animationKey: unknown;
  pane: Pane;
  offset?: ViewOffset;
}

/** A scene whose view follows the wanted one. When `animationKey` changes it glides there, or else cuts. */
export function useViewAnimation(wanted: Scene, animationKey: unknown, animated: boolean): Scene {
  const { geometry, panes } = wanted;
  const pane = panes[0]!;
  const [last, setAnimation] = useState<ViewAnimation>({ animationKey, pane });
  let offset = animated && panes.length === 1 ? last.offset : undefined;
  if (animationKey !== last.animationKey && animated && panes.length === 1)
    offset = offsetAfter(geometry, last.pane, pane, offset);
  if (animationKey !== last.animationKey || pane !== last.pane || offset !== last.offset)
    setAnimation({ animationKey, pane, offset });

  const isAnimating = !!offset;
  useEffect(() => {
    if (!isAnimating) return;
    return onEachFrame((seconds) =>
      setAnimation((advanceCamera) => ({
        ...advanceCamera,
        offset:
          advanceCamera.offset && easeOffset(advanceCamera.offset, advanceCamera.pane, seconds),
      })),
    );
  }, [isAnimating]);

  const shown = last.offset;
  return useMemo(
    () =>
      shown
        ? { ...wanted, panes: [applyOffset(wanted.geometry, wanted.panes[0]!, shown)], arrows: [] }
        : wanted,
    [wanted, shown],
  );
}
