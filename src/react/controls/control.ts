import type { StyleOverrides } from "../style-overrides.js";
import type { Life } from "../use-life.js";

export const DEFAULT_CONTROLS = [
  "play",
  "back",
  "step",
  "reset",
  "clear",
  "random",
  "undo",
  "redo",
  "speed",
  "jump",
] as const;

export const CONTROL_NAMES = [...DEFAULT_CONTROLS, "rewind"] as const;

/**
 * The name of a control, for the `controls` prop of `LifeControls`. Later releases may add more.
 */
export type ControlName = (typeof CONTROL_NAMES)[number];

export interface ControlProps {
  life: Life;
  labels: LifeControlsLabels;
  locale?: string;
  styling: StyleOverrides;
}

/** The texts of `LifeControls`. Pass any of them in its `labels` prop. */
export interface LifeControlsLabels {
  /** The accessible name of the group of controls. Defaults to `"Game controls"`. */
  controls: string;
  /** The name of the play button while the game is paused. Defaults to `"Play"`. */
  play: string;
  /** The name of the play button while the game plays. Defaults to `"Pause"`. */
  pause: string;
  /** The name of the button that goes forward one generation. Defaults to `"Step"`. */
  step: string;
  /** The name of the button that goes back one generation. Defaults to `"Back"`. */
  back: string;
  /** The name of the button that returns to the last load or edit. Defaults to `"Rewind"`. */
  rewind: string;
  /** The name of the button that restores the loaded pattern. Defaults to `"Reset"`. */
  reset: string;
  /** The name of the button that empties the board. Defaults to `"Clear"`. */
  clear: string;
  /** The name of the button that fills the board with random cells. Defaults to `"Random"`. */
  random: string;
  /** The name of the undo button. Defaults to `"Undo"`. */
  undo: string;
  /** The name of the redo button. Defaults to `"Redo"`. */
  redo: string;
  /** The label of the speed slider. Defaults to `"Speed"`. */
  speed: string;
  /** Returns the text next to the speed slider, such as "10/s". `speed` is already formatted. */
  speedShown(speed: string): string;
  /**
   * Returns the speed as screen readers announce it, such as "10 generations a second". `speed` is
   * already formatted.
   */
  speedSpoken(speed: string): string;
  /**
   * The name and placeholder of the field for a generation to jump to. Defaults to
   * `"Go to generation"`.
   */
  goTo: string;
  /** The text of the button that starts a jump. Defaults to `"Go"`. */
  go: string;
  /** The message shown when the typed generation is not a whole number. */
  badGeneration: string;
  /** The accessible name of a jump's progress bar. Defaults to `"Progress of the jump"`. */
  jumpProgress: string;
  /** The text of the button that stops a jump. Defaults to `"Cancel"`. */
  cancel: string;
}

export const CONTROLS_LABELS: LifeControlsLabels = {
  controls: "Game controls",
  play: "Play",
  pause: "Pause",
  step: "Step",
  back: "Back",
  rewind: "Rewind",
  reset: "Reset",
  clear: "Clear",
  random: "Random",
  undo: "Undo",
  redo: "Redo",
  speed: "Speed",
  speedShown: (speed) => `${speed}/s`,
  speedSpoken: (speed) => `${speed} generation${speed === "1" ? "" : "s"} a second`,
  goTo: "Go to generation",
  go: "Go",
  badGeneration: "Type a whole number, such as 5000 or 1e9.",
  jumpProgress: "Progress of the jump",
  cancel: "Cancel",
};
