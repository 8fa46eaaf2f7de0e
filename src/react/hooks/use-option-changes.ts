import { useEffect, useMemo, useRef, useState } from "react";
import { LifeError } from "../../core/errors.js";
import { sameContent } from "../../game/same-content.js";

/** Loading renders again. Options that differ this often in a row would do so for ever. */
const MAX_RELOADS = 5;

/**
 * Calls `onChange` during the render in which the options' content changes. Options that differ in
 * every render are not applied: they give an error, which lasts until two renders agree.
 */
export function useOptionChanges<Options>(
  options: Options,
  onChange: (options: Options) => void,
): LifeError | null {
  const [applied, setApplied] = useState({ options, reloads: 0 });
  const [sample, setSample] = useState<{ options: Options }>();

  const changed = !sameContent(applied.options, options);
  const unstable =
    changed && applied.reloads >= MAX_RELOADS && !sameContent(sample?.options, options);
  if (changed && !unstable) {
    setApplied({ options, reloads: applied.reloads + 1 });
    onChange(options);
  } else if (!changed && applied.reloads) {
    setApplied({ options, reloads: 0 });
  }

  // Sampling the options renders once more, which shows whether they have become steady.
  // That render takes no sample of its own, or it would be the start of a loop.
  const lastSampleRef = useRef(sample);
  useEffect(() => {
    if (unstable && sample === lastSampleRef.current) setSample({ options });
    lastSampleRef.current = sample;
  }, [unstable, sample, options]);

  return useMemo(
    () =>
      unstable
        ? new LifeError(
            "invalid-option",
            "The options differ in every render. Keep a random pattern in useState.",
          )
        : null,
    [unstable],
  );
}
