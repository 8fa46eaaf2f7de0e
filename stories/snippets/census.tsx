import { LifeBoard, LifeControls, PopulationChart, useLife } from "react-lifeboard";
import type { PopulationChartProps } from "react-lifeboard";

export function Census(props: Omit<PopulationChartProps, "life">) {
  const life = useLife({
    pattern: "r-pentomino",
    width: 120,
    height: 56,
    speed: 30,
    autoPlay: true,
  });
  return (
    <>
      <LifeBoard life={life} grid={false} />
      <PopulationChart life={life} {...props} />
      <LifeControls life={life} controls={["play", "back", "step", "reset", "speed"]} />
    </>
  );
}
