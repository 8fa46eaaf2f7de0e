import { LifeControls, PopulationChart, useLife } from "react-lifeboard";

export function Chart() {
  const life = useLife({ pattern: "r-pentomino", speed: 60, autoPlay: true });
  return (
    <div style={{ display: "grid", gap: 12 }}>
      <PopulationChart life={life} />
      <LifeControls life={life} controls={["play", "reset"]} />
    </div>
  );
}
