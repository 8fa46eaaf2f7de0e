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

/** A part of `LifeControls`. Later releases may add more. */
export type ControlName = (typeof CONTROL_NAMES)[number];

export interface ControlProps {
  life: Life;
  labels: LifeControlsLabels;
  locale?: string;
  styling: StyleOverrides;
}

/** The words of `LifeControls`. */
export interface LifeControlsLabels {
  /** The name of the whole group. */
  controls: string;
  play: string;
  pause: string;
  step: string;
  back: string;
  rewind: string;
  reset: string;
  clear: string;
  random: string;
  undo: string;
  redo: string;
  speed: string;
  /** The speed as it is shown, and as it is spoken. The number is already written out. */
  speedShown(speed: string): string;
  speedSpoken(speed: string): string;
  goTo: string;
  go: string;
  /** Why the typed generation was not taken. */
  badGeneration: string;
  jumpProgress: string;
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
