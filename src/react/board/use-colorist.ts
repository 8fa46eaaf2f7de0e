import { useState } from "react";
import { lazy } from "../../core/lazy.js";
import { needsColorist, type CellLook } from "../../view/coloring/options.js";
import { bundled } from "../engine/bundled.chosen.js";
import { useLazy } from "../hooks/use-lazy.js";

const coloristChunk = lazy("colours", () => import("../engine/colorist-chunk.js"));

/** Fetches the colorist if a look needs it. A board that is on show stays so meanwhile, and a new one waits. */
export function useColorist(look: CellLook) {
  const colorist = bundled?.colorist ?? coloristChunk.loaded;
  const missing = !colorist && needsColorist(look);
  const coloristError = useLazy(missing ? coloristChunk : undefined);
  const [waiting, setWaiting] = useState(missing);
  if (waiting && (!missing || coloristError)) setWaiting(false);
  return { colorist, coloristError, waiting };
}
