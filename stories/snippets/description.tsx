import { Description, LifeBoard } from "react-lifeboard";

export const Described = () => (
  <LifeBoard pattern="pulsar" speed={3}>
    <Description />
  </LifeBoard>
);
