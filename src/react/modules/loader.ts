import { useEffect, useSyncExternalStore } from "react";
import { hashLife } from "../../core/create/load-hashlife.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { lazy } from "../../core/lazy.js";
import { createLoader, type LoaderState, type RetryTimer } from "../../game/loader.js";
import { needsHashLife } from "../../game/find-engine.js";
import { canvasPainter } from "../../view/canvas/load-painter.js";
import { bundled } from "./bundled.chosen.js";

// Each import() has its own small entry file, because bundlers warn about a module that is imported
// both statically and dynamically.
const SOURCES = {
  engine: lazy("this board", () => import("../../core/create/engine-chunk.js")),
  cameras: lazy("cameras", () => import("../../view/camera/cameras-chunk.js")),
  colorizer: lazy("colors", () => import("../../view/coloring/colorizer-chunk.js")),
  interaction: lazy("views and overlays", () => import("./interaction-chunk.js")),
  painter: canvasPainter,
  hashLife,
};

/** The lazily loaded modules, by name. */
export type Modules = {
  [Name in keyof typeof SOURCES]: NonNullable<(typeof SOURCES)[Name]["loaded"]>;
};

/** Retries after the delay, or as soon as the browser comes online. */
const retryTimer: RetryTimer = (retry, delayMs) => {
  function cancel() {
    clearTimeout(timer);
    globalThis.removeEventListener?.("online", run);
  }
  function run() {
    cancel();
    retry();
  }
  const timer = setTimeout(run, delayMs);
  globalThis.addEventListener?.("online", run);
  return cancel;
};

export const loader = /* @__PURE__ */ createLoader<Modules>(SOURCES, retryTimer, bundled);

/** Fetches the named modules. Returns all loaded modules, and the errors of failed fetches. */
export function useModules(...names: (keyof Modules | false | undefined)[]): LoaderState<Modules> {
  const key = names.filter(Boolean).join();
  useEffect(() => {
    const cancels = key ? (key.split(",") as (keyof Modules)[]).map(loader.request) : [];
    return () => cancels.forEach((cancel) => cancel());
  }, [key]);
  return useSyncExternalStore(loader.subscribe, loader.getState, loader.getState);
}

/** Fetches HashLife if a pattern needs it. Returns whether the pattern has to wait for that. */
export function usePatternCode(pattern: WorldOptions["pattern"]) {
  const isNeeded = needsHashLife(pattern);
  const { modules, errors } = useModules(isNeeded && "hashLife");
  const isWaiting = isNeeded && !modules.hashLife;
  return { isWaiting, fetchError: isWaiting ? errors.hashLife : undefined };
}
