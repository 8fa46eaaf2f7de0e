import type { Life } from "../life.js";
import type { StyleOverrides } from "../style-overrides.js";
import type { LifeControlsLabels } from "./labels.js";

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
