import { useState } from "react";
import { lazy, type Lazy } from "../../core/lazy.js";
import { bundled } from "../engine/bundled.chosen.js";
import { useLazy } from "../hooks/use-lazy.js";

const coloristChunk = lazy("colours", () => import("../engine/colorist-chunk.js"));
const stageChunk = lazy("views and overlays", () => import("../engine/stage-chunk.js"));

/** Fetches the code that only some boards need. A board that is on show stays so meanwhile, and a new one waits. */
export function useParts(needsColors: boolean, needsStage: boolean) {
  const colors = usePart(needsColors, coloristChunk, bundled?.colorist);
  const stage = usePart(needsStage, stageChunk, bundled?.stage);
  const partError = colors.error ?? stage.error;
  const missing = colors.missing || stage.missing;
  const [waiting, setWaiting] = useState(missing);
  if (waiting && (!missing || partError)) setWaiting(false);
  return { colorist: colors.code, stage: stage.code, partError, waiting };
}

function usePart<Code>(needed: boolean, chunk: Lazy<Code>, bundledCode: Code | undefined) {
  const code = bundledCode ?? chunk.loaded;
  const missing = needed && !code;
  return { code, missing, error: useLazy(missing ? chunk : undefined) };
}
