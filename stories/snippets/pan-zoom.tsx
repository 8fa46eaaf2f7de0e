import { LifeBoard, PanZoom } from "react-lifeboard";

export const Zoomable = () => (
  <LifeBoard pattern="gosper-glider-gun">
    <PanZoom />
  </LifeBoard>
);
