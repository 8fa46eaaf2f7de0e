import { useEffect, useRef } from "react";
import { GenerationCounter, LifeBoard, LifeControls, useLife, type Life } from "react-lifeboard";
import { partArgs, type BoardArgs } from "./board-args";

export function Transport({ life }: { life: Life }) {
  return (
    <div className="row spread">
      <LifeControls life={life} controls={["play", "step", "reset", "speed"]} />
      <GenerationCounter life={life} showPopulation />
    </div>
  );
}

/** At a high speed a loop runs on past its end, or its restarts would strobe. */
const SHORTEST_LOOP = 3000;

/** Starts a demonstration again once it has made its point. */
export function useLoop({ running, generation, reset }: Life, loopAt = Infinity) {
  const restartedAt = useRef<number>(undefined);
  useEffect(() => {
    const now = performance.now();
    restartedAt.current ??= now;
    if (!running || generation < loopAt || now - restartedAt.current < SHORTEST_LOOP) return;
    restartedAt.current = now;
    reset();
  }, [running, generation, loopAt, reset]);
}

export function Player({ loopAt, ...args }: BoardArgs & { loopAt?: number }) {
  const { options, look } = partArgs(args);
  const life = useLife({ autoPlay: "visible", ...options });
  useLoop(life, loopAt);
  return (
    <div className="stack">
      <LifeBoard life={life} {...look} />
      <Transport life={life} />
    </div>
  );
}
