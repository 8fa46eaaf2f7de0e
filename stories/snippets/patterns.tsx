import { LifeBoard } from "react-lifeboard";
import { patternFromCells, soup } from "react-lifeboard/core";

export const ByName = () => <LifeBoard pattern="Gosper Glider Gun" />;

export const FromFileText = () => <LifeBoard pattern={"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"} />;

export const FromTextPicture = () => <LifeBoard pattern={".O.\n..O\nOOO"} width={20} height={12} />;

const rows = [
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 1],
];
export const FromRows = () => <LifeBoard pattern={rows} width={20} height={12} />;

const corner = patternFromCells([
  [0, 0],
  [1, 0],
  [0, 1],
]);
export const FromCoordinates = () => <LifeBoard pattern={corner} />;

export const AtRandom = () => <LifeBoard pattern={soup({ width: 80, height: 50, seed: 7 })} />;
