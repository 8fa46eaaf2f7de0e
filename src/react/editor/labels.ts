import type { CatalogueEntry } from "../../core/catalogue/entry.js";
import type { Rule } from "../../core/rules/rule.js";
import { getColor } from "../../core/rules/states.js";
import type { DescriptionLabels } from "../../core/words/labels.js";
import { BOARD_LABELS, type LifeBoardLabels } from "../board/labels.js";
import { INTERACTION_LABELS, type CursorReport } from "../interaction/labels.js";

/** The editor's words for its selection. Numbers are already written out. */
export interface SelectionLabels {
  /** Buttons. */
  select: string;
  cut: string;
  delete: string;
  fill: string;
  turnSelection: string;
  mirrorSelection: string;
  /** The line under the board without a selection and with one, and what the keyboard is told. */
  selectHint: string;
  selectionHint: string;
  selectKeys: string;
  /** Status messages, which are shown and spoken. */
  firstCorner: string;
  selected(size: { width: string; height: string; population: string }): string;
  selectedObject(object: string): string;
  nothingSelected: string;
  movedTo(column: string, row: string): string;
  selectionTurned: string;
  selectionMirrored: string;
  selectionCopied: string;
  selectionCut: string;
  pasted: string;
  filled: string;
  deleted: string;
  putDown: string;
  putBack: string;
}

const HANDLING = "Arrows move it, Enter puts it down, and Escape puts it back.";

const SELECTION_LABELS: SelectionLabels = {
  select: "Select",
  cut: "Cut the selection",
  delete: "Delete the selection",
  fill: "Fill the selection with soup",
  turnSelection: "Turn the selection",
  mirrorSelection: "Mirror the selection",
  selectHint: "Drag a rectangle, or pick an object.",
  selectionHint: "Drag it to move it. Press outside to put it down.",
  selectKeys:
    "Space marks each corner of a rectangle. Twice on one cell, it picks the object there.",
  firstCorner:
    "Corner marked. Move to the other corner and press Space, or press it here for the object.",
  selected: ({ width, height, population }) =>
    `Selected ${width} by ${height} cells, ${population} alive. ${HANDLING}`,
  selectedObject: (object) => `Selected: ${object}. ${HANDLING}`,
  nothingSelected: "Nothing is selected.",
  movedTo: (column, row) => `Moved to column ${column}, row ${row}.`,
  selectionTurned: "Selection turned.",
  selectionMirrored: "Selection mirrored.",
  selectionCopied: "Selection copied as RLE.",
  selectionCut: "Selection cut.",
  pasted: `Pasted. ${HANDLING}`,
  filled: "Filled with soup.",
  deleted: "Selection deleted.",
  putDown: "Put down.",
  putBack: "Put back.",
};

/** The words of `LifeEditor`. */
export interface LifeEditorLabels
  extends Partial<SelectionLabels>, Pick<LifeBoardLabels, "board" | "error" | "dismiss"> {
  /** The name of the drawing surface, and the keys that screen readers are told of. */
  editor: string;
  editorKeys: string;
  /** The name of the toolbar, and of each of its tools. */
  tools: string;
  draw: string;
  pan: string;
  stamp: string;
  turn: string;
  mirror: string;
  zoomIn: string;
  zoomOut: string;
  resetView: string;
  copy: string;
  paste: string;
  open: string;
  /** The name of the list of stamps, its two groups, and a stamp that has no name. */
  stampChoice: string;
  forThisRule: string;
  forOtherRules: string;
  ownStamp: string;
  /** What a catalogue pattern is called. */
  title(entry: CatalogueEntry): string;
  /** What the line under the board says in each mode, until there is a status to show. */
  drawHint: string;
  panHint: string;
  stampHint: string;
  /** Status messages, which are shown and spoken. */
  cursor(report: CursorReport): string;
  holding(stamp: string): string;
  stamped(stamp: string): string;
  turned: string;
  mirrored: string;
  copied: string;
  opened(fileName: string): string;
  nothingToPaste: string;
  clipboardRefused: string;
  /** A status message that is followed by the `warnings` of an opened or pasted pattern. */
  warned?(status: string, warnings: readonly string[]): string;
  /** The keys for objects, which are told when the board gets the focus. */
  objectKeys?: string;
  /** Which object the cursor has gone to. The numbers are already written out. */
  position?(number: string, count: string): string;
  /** The words for objects, as `describePattern` takes them. */
  objects?: Partial<DescriptionLabels>;
  /** The hint for panning while the wheel does not zoom. If only `panHint` is given, that serves for both. */
  panHintWithoutWheel?: string;
  /** Under a rule with more than two states: the name of the list of states, each state's, the status when one is chosen, and their keys. */
  stateChoice?: string;
  state?(state: number): string;
  drawing?(state: string): string;
  stateKeys?: string;
  /** The name of a state under Immigration or QuadLife, where it takes the place of `state`. */
  color?(color: number): string;
}

export const EDITOR_LABELS: Required<LifeEditorLabels> = {
  ...SELECTION_LABELS,
  board: BOARD_LABELS.board,
  error: BOARD_LABELS.error,
  dismiss: BOARD_LABELS.dismiss,
  editor: "Game of Life editor",
  editorKeys:
    "Arrows move the cursor, and Space toggles a cell or stamps. Shift and arrows pan, plus and minus zoom, and 0 resets the view. S takes the stamp, R turns it, M mirrors it, and Escape puts it away.",
  tools: "Editing tools",
  draw: "Draw",
  pan: "Pan",
  stamp: "Stamp",
  turn: "Turn the stamp",
  mirror: "Mirror the stamp",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  resetView: "Automatic camera",
  copy: "Copy as RLE",
  paste: "Paste a pattern",
  open: "Open a file",
  stampChoice: "Pattern to stamp",
  forThisRule: "For this rule",
  forOtherRules: "For other rules",
  ownStamp: "Your pattern",
  title: ({ title }) => title,
  drawHint: "Drag to draw. Start on a live cell to erase.",
  panHint: "Drag to move. Scroll or pinch to zoom.",
  panHintWithoutWheel: "Drag to move. Pinch to zoom.",
  stampHint: "Click or tap to place the stamp.",
  cursor: INTERACTION_LABELS.cursor,
  holding: (stamp) => `${stamp} is ready to stamp.`,
  stamped: (stamp) => `${stamp} stamped.`,
  turned: "Stamp turned.",
  mirrored: "Stamp mirrored.",
  copied: "Board copied as RLE.",
  opened: (fileName) => `Opened ${fileName}.`,
  warned: (status, warnings) => `${status} Warning: ${warnings.join(" ")}`,
  nothingToPaste: "There is no text to paste.",
  clipboardRefused: "No clipboard access. Use Ctrl+C or Ctrl+V.",
  objectKeys: "I tells what is on the board, and N goes to the next object",
  position: (number, count) => `Object ${number} of ${count}`,
  objects: {},
  stateChoice: "State to draw",
  state: (state) => (state > 1 ? `Dying ${state}` : "Alive"),
  drawing: (state) => `Drawing: ${state}.`,
  stateKeys: "The digits 1 to 9 choose the state to draw.",
  color: (color) => `Color ${color}`,
};

/** Returns the name of a state that the pen can draw. */
export const nameState = (labels: Required<LifeEditorLabels>, rule: Rule, state: number) =>
  getColor(rule, state) ? labels.color(state) : labels.state(state);
