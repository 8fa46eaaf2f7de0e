import { LifeBoard, LifeControls, useLife } from "react-lifeboard";
import { soup } from "react-lifeboard/core";

const YEAR = soup({ width: 53, height: 7, density: 0.4, seed: 201 });

// The more neighbors a day has, the stronger its green.
const green = (neighbors: number) => `rgb(35 165 75 / ${Math.min(25 + 18 * neighbors, 100)}%)`;

export function ContributionGraph() {
  const life = useLife({ pattern: YEAR, speed: 3, autoPlay: "visible" });
  return (
    <div style={{ display: "grid", gap: 8 }}>
      <LifeBoard
        life={life}
        grid="tiles"
        cellShape="rounded"
        cellGap={0.2}
        cellColor={({ state, neighbors }) => (state ? green(neighbors) : undefined)}
      />
      {/* The board is only seven cells high, so a pause button on it would hide cells. */}
      <LifeControls life={life} controls={["play"]} />
    </div>
  );
}
