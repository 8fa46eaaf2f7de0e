// The writers are separate from the readers, so that a bundle that only reads can omit them.
import { MAX_TEXT_LENGTH } from "../checks.js";
import { fail } from "../errors.js";
import { decodeRuns } from "../patterns/encoding.js";
import type { Pattern } from "../patterns/pattern.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY } from "../rules/rule.js";
import { ALTERED, checkNoteCount, JOINED_BOARD, JOINED_RULE, needsQuotes } from "./metadata.js";
import { withStateLetters } from "./state-letters.js";
import { checkLineCount } from "./text.js";
import { TextBuilder } from "./text-builder.js";

/** Matches as many whole tokens as fit in 70 characters. */
const RLE_LINE = /.{0,69}[^\dp-y]/g;

const tagged = (tag: string, value: string | undefined) => (value ? [tag + value] : []);

const escape = (sign: string) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Returns a pattern's name, author and comments as lines that will be read back unchanged. */
function noteLines(pattern: Pattern, tags: [string, string, string], joined: RegExp): string[][] {
  const comments = pattern.comments.flatMap((each) => each.split(/[\n\r\x85\u2028\u2029]+/));
  return [[pattern.name], [pattern.author], comments].map((notes, kind) =>
    notes.flatMap((note) =>
      note && needsQuotes(note, joined)
        ? tags[kind] + JSON.stringify(note).replace(ALTERED, escape)
        : tagged(`${tags[kind]} `, note),
    ),
  );
}

/** Returns the rule without its suffix, or `undefined` for Conway's rule. */
function unusualRule({ rule = CONWAY }: Pattern): string | undefined {
  const { text } = parseRule(rule);
  return text === CONWAY ? undefined : text;
}

function checkTwoStates({ encoded }: Pattern, format: string): void {
  if (/[^\d$bo]/.test(encoded))
    fail("invalid-pattern", `${format} cannot hold dying cells or colors. Use the "rle" format.`);
}

/** Throws if the output would be too long for the readers to accept. */
function checkSize(length: number, lines: number): void {
  if (length > MAX_TEXT_LENGTH) {
    fail("too-large", "The text would be over the limit of 64 MB. RLE is the shortest format.");
  }
  checkLineCount(lines);
}

const joinLines = (lines: string[]) => lines.map((line) => `${line}\n`).join("");

export function writeRle(pattern: Pattern): string {
  const { width, height, position, generation, board, rule = CONWAY } = pattern;
  const place = [position && `Pos=${position.x},${position.y}`, generation && `Gen=${generation}`];
  const margin = board?.margin === undefined ? "" : `, margin ${board.margin}`;
  const suffix = rule.replace(/^[^:]*/, "");
  const notes = [
    // Golly looks for this line at the very top.
    ...tagged("#CXRLE ", place.filter(Boolean).join(" ")),
    ...noteLines(pattern, ["#N", "#O", "#C"], JOINED_BOARD).flat(),
    ...tagged(
      "#C Board: ",
      board && `${board.edges} edges, ${board.width} by ${board.height}${margin}`,
    ),
  ];
  checkNoteCount(notes.length);
  const { text: spelling, states } = parseRule(rule);
  const header = `x = ${width}, y = ${height}, rule = ${spelling}${suffix}`;
  const body = states > 2 ? withStateLetters(pattern.encoded) : pattern.encoded;
  const lines = [...notes, header, ...`${body}!`.match(RLE_LINE)!];
  const text = joinLines(lines);
  checkSize(text.length, lines.length);
  return text;
}

export function writePlaintext(pattern: Pattern): string {
  checkTwoStates(pattern, "Plaintext");
  const [name, author, comments] = noteLines(pattern, ["!Name:", "!Author:", "!"], JOINED_RULE);
  const notes = [name!, author!, tagged("!Rule: ", unusualRule(pattern)), comments!].flat();
  if (notes.length) notes.push("!");
  checkNoteCount(notes.length);
  // Even an empty pattern gets one row, so that the reader can tell that the file is complete.
  const [width, height] = [pattern.width || 1, pattern.height || 1];
  const text = new TextBuilder();
  text.add(joinLines(notes));
  checkSize(text.length + (width + 1) * height, notes.length + height);

  const emptyRow = `${".".repeat(width)}\n`;
  let [column, row] = [0, 0];
  function skipTo(x: number, y: number): void {
    if (y > row) {
      text.add(emptyRow.slice(column) + emptyRow.repeat(y - row - 1));
      [column, row] = [0, y];
    }
    text.add(emptyRow.slice(column, x));
  }
  decodeRuns(pattern.encoded)((x, y, length) => {
    skipTo(x, y);
    text.add(length > 1 ? "O".repeat(length) : "O");
    column = x + length;
  });
  skipTo(0, height);
  return text.finish();
}

export function writeLife106(pattern: Pattern): string {
  checkTwoStates(pattern, "Life 1.06");
  const { x: left, y: top } = pattern.position ?? { x: 0, y: 0 };
  const notes = ["#Life 1.06", ...tagged("#R ", unusualRule(pattern))];
  const text = new TextBuilder();
  text.add(joinLines(notes));
  decodeRuns(pattern.encoded)((x, y, length) => {
    const ending = ` ${top + y}\n`;
    for (let at = 0; at < length; at++) {
      text.add(left + x + at + ending);
      checkSize(text.length, notes.length + pattern.population);
    }
  });
  return text.finish();
}
