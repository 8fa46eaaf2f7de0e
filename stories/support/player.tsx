import type { ReactNode } from "react";
import { GenerationCounter, LifeBoard, LifeControls, useLife, type Life } from "react-lifeboard";
import { splitArgs, type BoardArgs } from "./board-args";

export function PlayerControls({ life }: { life: Life }) {
  return (
    <div className="row spread">
      <LifeControls life={life} controls={["play", "step", "reset", "speed"]} />
      <GenerationCounter life={life} showPopulation />
    </div>
  );
}

export function Player({ children, ...args }: BoardArgs & { children?: ReactNode }) {
  const { options, look } = splitArgs(args);
  const life = useLife({ autoPlay: "visible", ...options });
  return (
    <div className="stack">
      <LifeBoard life={life} {...look}>
        {children}
      </LifeBoard>
      <PlayerControls life={life} />
    </div>
  );
}
