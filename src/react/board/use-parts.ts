import { useState } from "react";
import { lazy, type Lazy } from "../../core/lazy.js";
import { useLazy } from "../hooks/use-lazy.js";
import { bundled } from "../modules/bundled.chosen.js";

const coloristChunk = lazy("colours", () => import("../modules/colorizer-chunk.js"));
const stageChunk = lazy("views and overlays", () => import("../modules/interaction-chunk.js"));

/** Fetches the code that only some boards need. A board that is on show stays so meanwhile, and a new one waits. */
export function useParts(needsColors: boolean, needsStage: boolean) {
  const colors = usePart(needsColors, coloristChunk, bundled?.colorizer);
  const interaction = usePart(needsStage, stageChunk, bundled?.interaction);
  const partError = colors.error ?? interaction.error;
  const missing = colors.missing || interaction.missing;
  const [waiting, setWaiting] = useState(missing);
  if (waiting && (!missing || partError)) setWaiting(false);
  return { colorizer: colors.code, interaction: interaction.code, partError, waiting };
}

function usePart<Code>(needed: boolean, chunk: Lazy<Code>, bundledCode: Code | undefined) {
  const code = bundledCode ?? chunk.loaded;
  const missing = needed && !code;
  return { code, missing, error: useLazy(missing ? chunk : undefined) };
}
