import { LifeBoard } from "react-lifeboard";

export const Gun = () => (
  <LifeBoard pattern="gosper-glider-gun" width={76} height={28} startAt={60} speed={15} trail />
);
