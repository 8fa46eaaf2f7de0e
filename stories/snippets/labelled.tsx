import { Highlight, LifeBoard } from "react-lifeboard";
import { compose } from "react-lifeboard/core";

const eater = { x: 33, y: 20, width: 4, height: 4 };
const scene = compose([{ pattern: "gosper-glider-gun" }, { pattern: "eater", ...eater }]);

export const Labelled = () => (
  <LifeBoard pattern={scene} view="tight" startAt={60} loop={89}>
    <Highlight area={eater} label="Eater" />
    <Highlight
      cells={[
        [0, 4],
        [1, 4],
        [0, 5],
        [1, 5],
      ]}
      label="Block"
      color="#2f80ed"
    />
    <circle cx={18} cy={4.5} r={6.5} fill="none" stroke="currentColor" strokeWidth={0.1} />
  </LifeBoard>
);
