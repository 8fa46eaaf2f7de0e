import { useEffect, useRef, useState } from "react";
import { LifeError } from "../../core/errors.js";
import type { LoadOptions } from "../../game/game-state.js";
import { LOAD_OPTION_NAMES } from "../../game/options.js";
import { sameContent } from "../../game/same-content.js";
import { useDerivedState } from "../hooks/use-derived-state.js";

/**
 * Each change of the options repeats the render. Options that change in more consecutive renders
 * than this are assumed to change in every render, which would be an endless loop.
 */
const MAX_RELOADS = 5;

/**
 * Returns the same options object for as long as its content is the same. Options that change in
 * every render are ignored, and give an error that lasts until two renders have equal options.
 */
export function useStableOptions(options: LoadOptions): [LoadOptions, LifeError | null] {
  const [sample, setSample] = useState<LoadOptions>();
  const [{ accepted, error }] = useDerivedState<{
    accepted: LoadOptions;
    reloads?: number;
    error?: LifeError;
  }>({ accepted: options }, (last) => {
    const { accepted, reloads = 0 } = last;
    if (sameContent(accepted, options)) return reloads ? { accepted } : last;
    if (reloads < MAX_RELOADS || sameContent(sample, options))
      return { accepted: options, reloads: reloads + 1 };
    const changed = LOAD_OPTION_NAMES.find((name) => !sameContent(accepted[name], options[name]));
    const message = `The ${changed} option changes in every render. Keep its value in useState.`;
    return last.error ? last : { ...last, error: new LifeError("invalid-option", message) };
  });

  // Storing a sample causes one more render, which shows whether the options are stable now. That
  // render must not store another sample, or the loop would never end.
  const lastSampleRef = useRef(sample);
  const rejected = error && options;
  useEffect(() => {
    if (rejected && sample === lastSampleRef.current) setSample(rejected);
    lastSampleRef.current = sample;
  }, [rejected, sample]);

  return [accepted, error ?? null];
}
