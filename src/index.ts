export type { Settled } from "./core/objects/settling.js";
export type { LifeBoardLabels } from "./react/board/labels.js";
export { LifeBoard, type LifeBoardProps } from "./react/board/life-board.js";
export type { ControlName } from "./react/controls/control.js";
export type { LifeControlsLabels } from "./react/controls/labels.js";
export { LifeControls, type LifeControlsProps } from "./react/controls/life-controls.js";
export {
  GenerationCounter,
  type GenerationCounterLabels,
  type GenerationCounterProps,
} from "./react/generation-counter.js";
export type { LifeOptions } from "./react/hooks/use-game.js";
export type { Life } from "./react/life.js";
export type { PatternChoice } from "./react/picker/choices.js";
export type { PatternPickerLabels } from "./react/picker/labels.js";
export { PatternPicker, type PatternPickerProps } from "./react/picker/pattern-picker.js";
export type { LoadOptions } from "./react/state/game-reducer.js";
export {
  createLifeState,
  lifeReducer,
  type LifeAction,
  type LifeState,
} from "./react/state/life-reducer.js";
export { useLife } from "./react/use-life.js";
export type { CameraMode } from "./view/camera/camera.js";
