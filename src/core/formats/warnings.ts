// Warnings that a text may have been cut off, or holds more than was read. Such a text still opens.
import type { Pattern } from "../patterns/pattern.js";

/** Returns the pattern with one more warning, or unchanged if there is no warning. */
export const withWarning = (pattern: Pattern, warning: string | false | undefined): Pattern =>
  warning ? { ...pattern, warnings: [...(pattern.warnings ?? []), warning] } : pattern;

/** Tracks the widths of a picture's rows, to detect a last row that has been cut off. */
export class RowWidths {
  private count = 0;
  private first = 0;
  private last = 0;
  private areEqual = true;
  private arePadded = false;

  add(width: number, endsInDeadCell: boolean): void {
    if (this.count++) this.areEqual &&= this.last === this.first;
    else this.first = width;
    this.last = width;
    this.arePadded ||= endsInDeadCell && width === this.first;
  }

  /** Whether the rows before the last differ in width. */
  get areRagged(): boolean {
    return !this.areEqual;
  }

  /** A short row is normal in a picture that leaves out the dead cells at the end of each row. */
  get warning(): string | undefined {
    const { count, first, last, areEqual, arePadded } = this;
    if (count < 3 || !areEqual || !arePadded || last >= first) return;
    return `The last row has ${last} of the ${first} cells that every other row has, so the text may be cut off. Check that all of it was copied.`;
  }
}
