import type { CatalogueEntry } from "../../core/catalogue/entry.js";
import type { Rule } from "../../core/rules/rule.js";
import { getColor } from "../../core/rules/states.js";
import type { DescriptionLabels } from "../../core/words/labels.js";
import { BOARD_LABELS, type LifeBoardLabels } from "../board/labels.js";
import { INTERACTION_LABELS, type CursorReport } from "../interaction/labels.js";

/**
 * The texts of `LifeEditor` that concern selections. Functions get numbers that are already
 * formatted for the locale.
 */
export interface SelectionLabels {
  /** The name of the select tool's button. Defaults to `"Select"`. */
  select: string;
  /** The name of the cut button. Defaults to `"Cut the selection"`. */
  cut: string;
  /** The name of the delete button. Defaults to `"Delete the selection"`. */
  delete: string;
  /** The name of the button that fills the selection with random cells. */
  fill: string;
  /** The name of the turn button while there is a selection. Defaults to `"Turn the selection"`. */
  turnSelection: string;
  /**
   * The name of the mirror button while there is a selection. Defaults to `"Mirror the selection"`.
   */
  mirrorSelection: string;
  /** The hint below the board while the select tool is active and nothing is selected. */
  selectHint: string;
  /** The hint below the board while there is a selection. */
  selectionHint: string;
  /** The status that explains the select tool's keys when a keyboard user chooses that tool. */
  selectKeys: string;
  /** The status after the keyboard marks the first corner of a selection. */
  firstCorner: string;
  /**
   * Returns the status after a rectangle is selected, given its size and its number of live cells.
   */
  selected(size: { width: string; height: string; population: string }): string;
  /** Returns the status after an object is selected, given a description of the object. */
  selectedObject(object: string): string;
  /** The status when a command finds nothing to select, or needs a selection and has none. */
  nothingSelected: string;
  /** Returns the status after the selection is moved, given the position of its top left corner. */
  movedTo(column: string, row: string): string;
  /** The status after the selection is rotated. Defaults to `"Selection turned."`. */
  selectionTurned: string;
  /** The status after the selection is flipped. Defaults to `"Selection mirrored."`. */
  selectionMirrored: string;
  /** The status after the selection is copied. Defaults to `"Selection copied as RLE."`. */
  selectionCopied: string;
  /** The status after the selection is cut. Defaults to `"Selection cut."`. */
  selectionCut: string;
  /** The status after a pattern is pasted as a selection. */
  pasted: string;
  /**
   * The status after the selection is filled with random cells. Defaults to `"Filled with soup."`.
   */
  filled: string;
  /** The status after the selection is deleted. Defaults to `"Selection deleted."`. */
  deleted: string;
  /** The status after the selection is written to the board. Defaults to `"Put down."`. */
  putDown: string;
  /** The status after the selection is canceled. Defaults to `"Put back."`. */
  putBack: string;
}

const SELECTION_KEYS_HINT = "Arrows move it, Enter puts it down, and Escape puts it back.";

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
    `Selected ${width} by ${height} cells, ${population} alive. ${SELECTION_KEYS_HINT}`,
  selectedObject: (object) => `Selected: ${object}. ${SELECTION_KEYS_HINT}`,
  nothingSelected: "Nothing is selected.",
  movedTo: (column, row) => `Moved to column ${column}, row ${row}.`,
  selectionTurned: "Selection turned.",
  selectionMirrored: "Selection mirrored.",
  selectionCopied: "Selection copied as RLE.",
  selectionCut: "Selection cut.",
  pasted: `Pasted. ${SELECTION_KEYS_HINT}`,
  filled: "Filled with soup.",
  deleted: "Selection deleted.",
  putDown: "Put down.",
  putBack: "Put back.",
};

/**
 * The texts of `LifeEditor`. Pass any of them in its `labels` prop. A status appears below the
 * board and is announced by screen readers. A hint appears there while there is no status.
 */
export interface LifeEditorLabels
  extends Partial<SelectionLabels>, Pick<LifeBoardLabels, "board" | "error" | "dismiss"> {
  /** The accessible name of the drawing surface. Defaults to `"Game of Life editor"`. */
  editor: string;
  /** The description of the editor's keys, for screen readers. */
  editorKeys: string;
  /** The accessible name of the toolbar. Defaults to `"Editing tools"`. */
  tools: string;
  /** The name of the draw tool's button. Defaults to `"Draw"`. */
  draw: string;
  /** The name of the pan tool's button. Defaults to `"Pan"`. */
  pan: string;
  /** The name of the stamp tool's button. Defaults to `"Stamp"`. */
  stamp: string;
  /** The name of the button that rotates the stamp. Defaults to `"Turn the stamp"`. */
  turn: string;
  /** The name of the button that flips the stamp. Defaults to `"Mirror the stamp"`. */
  mirror: string;
  /** The name of the button that zooms in. Defaults to `"Zoom in"`. */
  zoomIn: string;
  /** The name of the button that zooms out. Defaults to `"Zoom out"`. */
  zoomOut: string;
  /** The name of the button that undoes panning and zooming. Defaults to `"Automatic camera"`. */
  resetView: string;
  /** The name of the copy button. Defaults to `"Copy as RLE"`. */
  copy: string;
  /** The name of the paste button. Defaults to `"Paste a pattern"`. */
  paste: string;
  /** The name of the button that opens a pattern file. Defaults to `"Open a file"`. */
  open: string;
  /** The accessible name of the list of stamps. Defaults to `"Pattern to stamp"`. */
  stampChoice: string;
  /** The heading of the stamps that work under the board's rule. Defaults to `"For this rule"`. */
  forThisRule: string;
  /** The heading of the stamps that need another rule. Defaults to `"For other rules"`. */
  forOtherRules: string;
  /** The title of a stamp that has no name. Defaults to `"Your pattern"`. */
  ownStamp: string;
  /** Returns the name to show for a pattern of the catalog. Defaults to `entry.title`. */
  title(entry: CatalogueEntry): string;
  /** The hint below the board while the draw tool is active. */
  drawHint: string;
  /** The hint below the board while the pan tool is active. */
  panHint: string;
  /** The hint below the board while the stamp tool is active. */
  stampHint: string;
  /** Returns the status that describes the cell under the keyboard cursor. */
  cursor(report: CursorReport): string;
  /** Returns the status after a stamp is chosen, given the stamp's title. */
  holding(stamp: string): string;
  /** Returns the status after a stamp is placed, given the stamp's title. */
  stamped(stamp: string): string;
  /** The status after the stamp is rotated. Defaults to `"Stamp turned."`. */
  turned: string;
  /** The status after the stamp is flipped. Defaults to `"Stamp mirrored."`. */
  mirrored: string;
  /** The status after the whole board is copied. Defaults to `"Board copied as RLE."`. */
  copied: string;
  /** Returns the status after a file is opened. */
  opened(fileName: string): string;
  /** The status when a paste contains no text. Defaults to `"There is no text to paste."`. */
  nothingToPaste: string;
  /** The status when the browser denies access to the clipboard. */
  clipboardRefused: string;
  /** Returns a status combined with the `warnings` of an opened or pasted pattern. */
  warned?(status: string, warnings: readonly string[]): string;
  /**
   * The description of the I and N keys, which is added to the status when the keyboard focuses the
   * board.
   */
  objectKeys?: string;
  /**
   * Returns the status after the N key moves the cursor to an object, such as "Object 2 of 5". The
   * numbers are already formatted.
   */
  position?(number: string, count: string): string;
  /** The texts that describe objects, in the form of the `labels` option of `describePattern`. */
  objects?: Partial<DescriptionLabels>;
  /**
   * The pan tool's hint while the wheel does not zoom. If you replace only `panHint`, that text is
   * used here too.
   */
  panHintWithoutWheel?: string;
  /**
   * The accessible name of the list of states, which appears under rules with more than two states.
   * Defaults to `"State to draw"`.
   */
  stateChoice?: string;
  /** Returns the name of a cell state, such as "Alive" for 1 and "Dying 2" for 2. */
  state?(state: number): string;
  /** Returns the status after a state to draw is chosen, given the name of the state. */
  drawing?(state: string): string;
  /** The description of the keys that choose a state, for screen readers. */
  stateKeys?: string;
  /**
   * Returns the name of a color under the Immigration and QuadLife rules, such as "Color 2". Those
   * rules use it instead of `state`.
   */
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

/** Returns the label of a state that the draw tool can set. */
export const nameState = (labels: Required<LifeEditorLabels>, rule: Rule, state: number) =>
  getColor(rule, state) ? labels.color(state) : labels.state(state);
