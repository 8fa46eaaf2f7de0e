import { LifeError } from "react-lifeboard/core";
import { inReadingOrder } from "../../support/reference.js";

/** Returns the cells of a picture whose rows are separated by spaces. */
export const drawn = (picture) =>
  picture
    .split(" ")
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "O" ? [[x, y]] : [])));

/** Returns the observable properties of a world. */
export function factsOf(world) {
  const { generation, rule, edges, width, height } = world;
  return { generation, rule, edges, width, height, cells: inReadingOrder(world.cells()) };
}

/**
 * Returns the result of a call, or the LifeError that it throws. Any other error fails the test.
 */
export function outcomeOf(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof LifeError) return error;
    throw error;
  }
}
