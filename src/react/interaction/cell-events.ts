import type { Cell } from "../../core/rect.js";

/**
 * The props that report input on cells. Either one makes a board focusable and gives it a cursor.
 */
export interface CellEvents {
  /**
   * Called with the cell's `[x, y]` when the user clicks or taps a cell, or presses Space or Enter
   * at the keyboard cursor.
   */
  onCellClick?: (cell: Cell) => void;
  /**
   * Called with the cell's `[x, y]` when the pointer or the keyboard cursor moves to another cell.
   */
  onCellPointerMove?: (cell: Cell) => void;
}
