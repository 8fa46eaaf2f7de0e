import { LifeBoard } from "react-lifeboard";
import { compose, patternFromText } from "react-lifeboard/core";

const scene = compose([
  { pattern: "glider", x: 4, y: 4, phase: 2 },
  { pattern: patternFromText("Life", { scale: 2 }), x: 14, y: 8 },
]);

export const Composed = () => <LifeBoard pattern={scene} width={64} height={28} autoPlay={false} />;
