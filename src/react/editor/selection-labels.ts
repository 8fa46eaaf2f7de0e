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

export const SELECTION_LABELS: SelectionLabels = {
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
