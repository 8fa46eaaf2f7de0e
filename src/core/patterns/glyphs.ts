import { bottomOf, boundsOf, type Cell } from "../rect.js";
import { LETTERS, MARKS_ABOVE, MARKS_BELOW, type Sheets } from "./font.js";

/** A character's cells. x counts from its left, and y from the top of a capital. */
export interface Glyph {
  readonly cells: readonly Cell[];
  readonly width: number;
}

const SPACE: Glyph = { cells: [], width: 2 };
const DOTLESS: Record<string, string> = { i: "ı", j: "ȷ" };

function findGlyph(sheets: Sheets, character: string): Glyph | undefined {
  const key = Object.keys(sheets).find((key) => key.includes(character));
  if (!key) return;
  const lines = sheets[key]!.trim().split("\n");
  const rows = lines.map((line) => line.split(" ")[key.indexOf(character)]!);
  return {
    cells: rows.flatMap((row, y) =>
      [...row].flatMap((sign, x): Cell[] => (sign === "#" ? [[x, y]] : [])),
    ),
    width: rows[0]!.length,
  };
}

/**
 * Centers an accent above a glyph, with one empty row between them, or directly below the glyph.
 */
function addMark(glyph: Glyph, character: string): Glyph | undefined {
  const above = findGlyph(MARKS_ABOVE, character);
  const mark = above ?? findGlyph(MARKS_BELOW, character);
  if (!mark) return;
  const box = boundsOf(glyph.cells);
  const left = Math.ceil((glyph.width - mark.width) / 2);
  const top = above ? box.y - 1 - bottomOf(boundsOf(mark.cells)) : bottomOf(box);
  const cells = [...glyph.cells, ...mark.cells.map(([x, y]): Cell => [left + x, top + y])];
  // A mark may be wider than its letter, as in ï.
  const whole = boundsOf(cells);
  return { cells: cells.map(([x, y]) => [x - whole.x, y]), width: whole.width };
}

/** Letters are cached, because reading one from the sheets is slow and a long text repeats them. */
const letters = new Map<string, Glyph>();

function findLetter(character: string): Glyph | undefined {
  const letter = letters.get(character) ?? findGlyph(LETTERS, character);
  if (letter) letters.set(character, letter);
  return letter;
}

/**
 * Returns the glyph of a character with its accents, composed or not. Returns `undefined` if the
 * font lacks any part.
 */
export function glyphOf(character: string): Glyph | undefined {
  if (!character.trim()) return SPACE;
  const [base = "", ...marks] = character.normalize("NFD");
  const losesDot = marks.some((mark) => findGlyph(MARKS_ABOVE, mark));
  const letter = findLetter((losesDot && DOTLESS[base]) || base);
  return marks.reduce((glyph, mark) => glyph && addMark(glyph, mark), letter);
}
