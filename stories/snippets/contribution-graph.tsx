import { LifeBoard } from "react-lifeboard";
import { soup } from "react-lifeboard/core";

const YEAR = soup({ width: 53, height: 7, density: 0.4, seed: 201 });

// The more neighbours a day has, the stronger its green.
const green = (neighbors: number) => `rgb(35 165 75 / ${Math.min(25 + 18 * neighbors, 100)}%)`;

export const ContributionGraph = () => (
  <LifeBoard
    pattern={YEAR}
    width={53}
    height={7}
    edges="torus"
    speed={3}
    grid="tiles"
    cellShape="rounded"
    cellGap={0.2}
    cellColor={({ state, neighbors }) => (state ? green(neighbors) : undefined)}
  />
);
