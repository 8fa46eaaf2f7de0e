import { createWorld } from "react-lifeboard/core";

/** Returns the live cells, in reading order, of a world or of any value of the `pattern` option. */
export const cellsOf = (pattern) => [
  ...(pattern.cells ? pattern : createWorld({ pattern })).cells(),
];
