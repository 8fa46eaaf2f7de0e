import { GenerationCounter, LifeBoard, LifeControls, useLife } from "react-lifeboard";

export function Counter() {
  const life = useLife({ pattern: "r-pentomino", width: 80, height: 30, autoPlay: "visible" });
  return (
    <div style={{ display: "grid", gap: 12 }}>
      <GenerationCounter life={life} showPopulation />
      <LifeBoard life={life} />
      <LifeControls life={life} controls={["play"]} />
    </div>
  );
}
