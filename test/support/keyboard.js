import { fireEvent } from "@testing-library/react";

/**
 * Returns the element of a board or editor that receives keys. `getByRole` would compute styles at
 * every key.
 */
export const surface = () => document.querySelector("[role=application]");

/**
 * Presses keys on the board or editor. Each argument is a key's name, or the properties of a
 * `keydown` event.
 */
export const keys = (...presses) =>
  presses.forEach((key) => fireEvent.keyDown(surface(), key.key ? key : { key }));
