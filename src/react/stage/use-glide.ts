import { useEffect, useMemo, useState } from "react";
import { onEachFrame } from "../../view/clock.js";
import type { Pane, Scene } from "../../view/scene.js";
import { catchUp, lagAfter, laggingPane, type Lag } from "../../view/stage/glide.js";

interface Glide {
  cue: unknown;
  pane: Pane;
  lag?: Lag;
}

/** A scene whose view follows the wanted one. When `cue` changes it glides there, or else cuts. */
export function useGlide(wanted: Scene, cue: unknown, glides: boolean): Scene {
  const { geometry, panes } = wanted;
  const pane = panes[0]!;
  const [last, setGlide] = useState<Glide>({ cue, pane });
  let lag = glides && panes.length === 1 ? last.lag : undefined;
  if (cue !== last.cue && glides && panes.length === 1)
    lag = lagAfter(geometry, last.pane, pane, lag);
  if (cue !== last.cue || pane !== last.pane || lag !== last.lag) setGlide({ cue, pane, lag });

  const isGliding = !!lag;
  useEffect(() => {
    if (!isGliding) return;
    return onEachFrame((seconds) =>
      setGlide((glide) => ({
        ...glide,
        lag: glide.lag && catchUp(glide.lag, glide.pane, seconds),
      })),
    );
  }, [isGliding]);

  const shown = last.lag;
  return useMemo(
    () =>
      shown
        ? { ...wanted, panes: [laggingPane(wanted.geometry, wanted.panes[0]!, shown)], arrows: [] }
        : wanted,
    [wanted, shown],
  );
}
