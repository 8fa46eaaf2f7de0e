import { useEffect, useState } from "react";
import { describePattern, identifyAsync, type Identity, type World } from "react-lifeboard/core";

/** The milliseconds for which a world must last, so that a stroke is not judged cell by cell. */
const DELAY = 120;
const MAX_CELLS = 500_000;

/** What a world's cells would do on an open plane, in words, once that is known. */
export function useVerdict(world: World, isBounded = false): string | undefined {
  const [judged, setJudged] = useState<{ world: World; verdict: string }>();
  const isLarge = world.population > MAX_CELLS;
  useEffect(() => {
    if (isLarge) return;
    const controller = new AbortController();
    const { signal } = controller;
    // Walls and seams may bring about another fate.
    const inWords = (identity: Identity) =>
      describePattern(identity, { rule: world.rule }) +
      (isBounded && (identity.since || !identity.period) ? " on an open plane" : "");
    const judge = () =>
      void identifyAsync(world, { signal }).then(
        (identity) => setJudged({ world, verdict: inWords(identity) }),
        () => signal.aborted || setJudged({ world, verdict: "Cannot be tried on an open plane" }),
      );
    const timer = setTimeout(judge, DELAY);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [world, isLarge, isBounded]);
  if (isLarge) return "Too many cells to identify";
  return judged?.world === world ? judged.verdict : undefined;
}
