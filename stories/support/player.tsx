import type { ReactNode } from "react";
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

export function Player({ children, ...args }: BoardArgs & { children?: ReactNode }) {
  const { options, look } = partArgs(args);
  const life = useLife({ autoPlay: "visible", ...options });
  return (
    <div className="stack">
      <LifeBoard life={life} {...look}>
        {children}
      </LifeBoard>
      <Transport life={life} />
    </div>
  );
}
