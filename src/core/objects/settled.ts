/** Describes how a board stopped producing new states. */
export interface Settled {
  /** `"extinct"` if all cells died, or `"repeating"` if the board returned to an earlier state. */
  kind: "extinct" | "repeating";
  /** The first generation that is empty or repeats an earlier one. */
  generation: number;
}
