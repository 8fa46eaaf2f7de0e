export type { Settled } from "./core/objects/settled.js";
export { LifeBackground, type LifeBackgroundProps } from "./react/background/life-background.js";
export type { LifeBoardLabels } from "./react/board/labels.js";
export { LifeBoard, type LifeBoardProps } from "./react/board/life-board.js";
export type { PopulationChartLabels } from "./react/chart/population-chart.js";
export { PopulationChart, type PopulationChartProps } from "./react/chart/population-chart.js";
export { Brush, type BrushProps } from "./react/children/brush.js";
export { Description, type DescriptionProps } from "./react/children/description.js";
export { Highlight, type HighlightProps } from "./react/children/highlight.js";
export { NeighborCounts, type NeighborCountsProps } from "./react/children/neighbor-counts.js";
export { PanZoom, type PanZoomLabels, type PanZoomProps } from "./react/children/pan-zoom.js";
export type { ControlName } from "./react/controls/control.js";
export type { LifeControlsLabels } from "./react/controls/control.js";
export { LifeControls, type LifeControlsProps } from "./react/controls/life-controls.js";
export type { LifeEditorLabels } from "./react/editor/labels.js";
export type { LifeEditorHandle } from "./react/editor/handle.js";
export { LifeEditor, type LifeEditorProps } from "./react/editor/life-editor.js";
export type { EditorTool, PointerTool } from "./react/editor/tools/tool-names.js";
export { LifeFigure, type LifeFigureProps } from "./react/figure/life-figure.js";
export {
  GenerationCounter,
  type GenerationCounterLabels,
  type GenerationCounterProps,
} from "./react/generation-counter.js";
export type { Corner } from "./react/corner.js";
export { useCensus, type WorldCensus } from "./react/hooks/use-census.js";
export { useIdentify, type WorldIdentity } from "./react/hooks/use-identify.js";
export type { IconName } from "./react/icon.js";
export type { LifeOptions } from "./game/options.js";
export type { Life } from "./react/use-life.js";
export type { PatternChoice } from "./react/picker/choices.js";
export type { PatternPickerLabels } from "./react/picker/labels.js";
export { PatternPicker, type PatternPickerProps } from "./react/picker/pattern-picker.js";
export type { PartName } from "./react/style-overrides.js";
export type { BoardTool } from "./react/interaction/tool-registry.js";
export { useBoard, type BoardContext } from "./react/interaction/use-board.js";
export type { LoadOptions } from "./game/game-state.js";
export type { LifeAction } from "./game/life-action.js";
export { createLifeState, lifeReducer, type LifeState } from "./game/life-reducer.js";
export {
  LifeTimeline,
  type LifeTimelineLabels,
  type LifeTimelineProps,
} from "./react/timeline/life-timeline.js";
export { useLife } from "./react/use-life.js";
export type { CameraMode } from "./view/look.js";
export { exportGif } from "./view/export/export-gif.js";
export { exportPng } from "./view/export/export-png.js";
export { exportRle } from "./view/export/export-rle.js";
export { exportSvg, exportSvgAsync } from "./view/export/export-svg.js";
export type { AnimationOptions, ExportOptions } from "./view/export/options.js";
export type { CellFacts, ColorBy } from "./view/look.js";
export type { View } from "./view/interaction/views.js";
