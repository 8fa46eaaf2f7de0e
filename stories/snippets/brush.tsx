import { Brush, LifeBoard } from "react-lifeboard";

export const Sprinkler = () => (
  <LifeBoard pattern="glider" width={60} height={28}>
    <Brush mode="sprinkle" />
  </LifeBoard>
);
