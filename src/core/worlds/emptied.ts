import type { BaseWorld } from "./base-world.js";
import { GridWorld } from "./grid-world.js";
import { PlaneWorld } from "./plane-world.js";

/** The same rule and board with no cells, at generation 0. */
export function emptied({ setup, edges }: BaseWorld): BaseWorld {
  return (edges === "infinite" ? PlaneWorld : GridWorld).from(
    { ...setup, generation: 0 },
    () => {},
  );
}
