import { GenerationCounter, LifeBoard, LifeControls, useLife } from "react-lifeboard";
import type { World } from "react-lifeboard/core";

const labels = {
  board: (world: World) => `Spiel des Lebens: ${world.population} lebende Zellen`,
  controls: "Steuerung",
  play: "Abspielen",
  pause: "Anhalten",
  population: "Lebende Zellen",
};

export function Translated() {
  const life = useLife({ pattern: "gosper-glider-gun", startAt: 1200 });
  return (
    <div lang="de" style={{ display: "grid", gap: 12 }}>
      <LifeBoard life={life} labels={labels} />
      <LifeControls life={life} controls={["play"]} labels={labels} />
      <GenerationCounter life={life} showPopulation labels={labels} locale="de" />
    </div>
  );
}
