import { useEffect, useRef, useState } from "react";
import type { Life } from "react-lifeboard";
import { catalogue } from "react-lifeboard/core";
import { verdictOn } from "./verdict";

/** The milliseconds between two verdicts, while the game is paused and while it plays. */
const [PAUSED_DELAY, PLAYING_DELAY] = [120, 600];

/** The verdict on a recent world. A stroke or a run is not held up by one for every change. */
function useVerdict({ world, running, loaded }: Life): string {
  const [judged, setJudged] = useState(() => ({ world, loaded, verdict: verdictOn(world) }));
  if (judged.loaded !== loaded) setJudged({ world, loaded, verdict: verdictOn(world) });

  const latestRef = useRef(world);
  useEffect(() => {
    latestRef.current = world;
  });
  const stale = judged.world !== world;
  useEffect(() => {
    if (!stale) return;
    const judge = () =>
      setJudged({ ...judged, world: latestRef.current, verdict: verdictOn(latestRef.current) });
    const timer = setTimeout(judge, running ? PLAYING_DELAY : PAUSED_DELAY);
    return () => clearTimeout(timer);
  }, [stale, judged, running]);
  return judged.verdict;
}

export function Heading({ life }: { life: Life }) {
  const name = life.loaded?.name;
  return (
    <div className="heading">
      <h1>{catalogue.find((entry) => entry.name === name)?.title ?? name ?? "Your pattern"}</h1>
      <p
        className="verdict"
        title="What these cells would do on an open plane"
        aria-live={life.running ? "off" : "polite"}
      >
        {useVerdict(life)}
      </p>
    </div>
  );
}
