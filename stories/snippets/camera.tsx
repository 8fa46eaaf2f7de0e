import { LifeBoard, PanZoom } from "react-lifeboard";

export const GrowingPattern = () => (
  <LifeBoard pattern="acorn" edges="infinite" camera="fit" width={60} height={30} speed={30}>
    <PanZoom />
  </LifeBoard>
);
