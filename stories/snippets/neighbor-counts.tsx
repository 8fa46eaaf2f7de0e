import { LifeBoard, NeighborCounts } from "react-lifeboard";

export const Counted = () => (
  <LifeBoard pattern="glider" width={11} height={7} speed={1}>
    <NeighborCounts />
  </LifeBoard>
);
