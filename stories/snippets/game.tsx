import { GenerationCounter, LifeBoard, LifeControls, useLife } from "react-lifeboard";

export function Game() {
  const life = useLife({ pattern: "glider", width: 24, height: 12, speed: 8 });
  return (
    <div style={{ display: "grid", gap: 12 }}>
      <LifeBoard life={life} />
      <LifeControls life={life} controls={["play", "step", "reset", "speed"]} />
      <GenerationCounter life={life} showPopulation />
    </div>
  );
}
