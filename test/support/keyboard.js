import { fireEvent } from "@testing-library/react";

/** The element of a board or editor that takes keys. `getByRole` would compute styles at every key. */
export const surface = () => document.querySelector("[role=application]");

/** Presses keys there. Each is a key's name, or the properties of a `keydown` event. */
export const keys = (...presses) =>
  presses.forEach((key) => fireEvent.keyDown(surface(), key.key ? key : { key }));
