import { useEffect, useState } from "react";
import { describePattern, identifyAsync, type Identity, type World } from "react-lifeboard/core";

/**
 * A world must stay unchanged for this long, so that it is not identified again for each cell of a
 * stroke.
 */
const DELAY_MS = 120;
const MAX_CELLS = 500_000;

/** What a world's cells would do on an infinite board. It is empty while that is being computed. */
export interface PatternDescription {
  text?: string;
  identity?: Identity;
}

export function usePatternDescription(world: World, isBounded = false): PatternDescription {
  const [result, setResult] = useState<PatternDescription & { world: World }>();
  const isLarge = world.population > MAX_CELLS;
  useEffect(() => {
    if (isLarge) return;
    const controller = new AbortController();
    const { signal } = controller;
    // On a bounded board, the edges can change the outcome, so the text says which board it is
    // about.
    const describe = (identity: Identity) =>
      describePattern(identity, { rule: world.rule }) +
      (isBounded && (identity.since || !identity.period) ? " on an infinite board" : "");
    const startIdentifying = () =>
      void identifyAsync(world, { signal }).then(
        (identity) => setResult({ world, identity, text: describe(identity) }),
        () =>
          signal.aborted || setResult({ world, text: "Cannot be identified on an infinite board" }),
      );
    const timer = setTimeout(startIdentifying, DELAY_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [world, isLarge, isBounded]);
  if (isLarge) return { text: "Too many cells to identify" };
  return result?.world === world ? result : {};
}
