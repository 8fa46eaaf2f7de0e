import { useEffect } from "react";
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

/** Starts a demonstration again once it has made its point. */
export function useLoop({ running, generation, reset }: Life, loopAt = Infinity) {
  useEffect(() => {
    if (running && generation >= loopAt) reset();
  }, [running, generation, loopAt, reset]);
}

export function Player({ loopAt, ...args }: BoardArgs & { loopAt?: number }) {
  const { options, look } = partArgs(args);
  const life = useLife({ autoPlay: true, ...options });
  useLoop(life, loopAt);
  return (
    <div className="stack">
      <LifeBoard life={life} {...look} />
      <Transport life={life} />
    </div>
  );
}
