import { useEffect, useState } from "react";
import { describePattern, identifyAsync, type World } from "react-lifeboard/core";

/** The milliseconds for which a world must last, so that a stroke is not judged cell by cell. */
const DELAY = 120;
const MOST_CELLS = 500_000;

/** What a world's cells would do on an open plane, in words, once that is known. */
export function useVerdict(world: World): string | undefined {
  const [judged, setJudged] = useState<{ world: World; verdict: string }>();
  const isLarge = world.population > MOST_CELLS;
  useEffect(() => {
    if (isLarge) return;
    const controller = new AbortController();
    const { signal } = controller;
    const judge = () =>
      identifyAsync(world, { signal }).then(
        (identity) =>
          setJudged({ world, verdict: describePattern(identity, { rule: world.rule }) }),
        () => signal.aborted || setJudged({ world, verdict: "Cannot be tried on an open plane" }),
      );
    const timer = setTimeout(judge, DELAY);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [world, isLarge]);
  if (isLarge) return "Too many cells to identify";
  return judged?.world === world ? judged.verdict : undefined;
}
