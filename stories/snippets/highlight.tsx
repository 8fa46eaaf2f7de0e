import { Highlight, LifeBoard } from "react-lifeboard";

export const Highlighted = () => (
  <LifeBoard pattern="blinker" width={11} height={7} speed={2}>
    <Highlight area={{ x: 4, y: 2, width: 3, height: 3 }} label="Blinker" />
  </LifeBoard>
);
