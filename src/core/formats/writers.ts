// The writers are apart from the readers, so that a bundle which only reads leaves them out.
import { MAX_TEXT_LENGTH } from "../checks.js";
import { fail } from "../errors.js";
import { decodeRuns } from "../patterns/encoding.js";
import type { Pattern } from "../patterns/pattern.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY } from "../rules/rule.js";
import { ALTERED, JOINED_BOARD, JOINED_RULE, needsQuotes } from "./metadata.js";

/** As many whole tokens as fit in 70 characters. */
const RLE_LINE = /.{0,69}\D/g;

const tagged = (tag: string, value: string | undefined) => (value ? [tag + value] : []);

const escape = (sign: string) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A pattern's name, author and comments as lines that are read back unchanged. */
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

/** The rule without its suffix, unless it is Conway's. */
function unusualRule({ rule = CONWAY }: Pattern): string | undefined {
  const { text } = parseRule(rule);
  return text === CONWAY ? undefined : text;
}

/** What is written must be short enough to be read again. */
function checkLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) {
    fail("too-large", "The text would be over the limit of 64 MB. RLE is the shortest format.");
  }
}

function joinLines(lines: string[]): string {
  const text = `${lines.join("\n")}\n`;
  checkLength(text.length);
  return text;
}

export function writeRle(pattern: Pattern): string {
  const { width, height, position, generation, board, rule = CONWAY } = pattern;
  const place = [position && `Pos=${position.x},${position.y}`, generation && `Gen=${generation}`];
  const margin = board?.margin === undefined ? "" : `, margin ${board.margin}`;
  const suffix = rule.replace(/^[^:]*/, "");
  return joinLines([
    // Golly looks for this line at the very top.
    ...tagged("#CXRLE ", place.filter(Boolean).join(" ")),
    ...noteLines(pattern, ["#N", "#O", "#C"], JOINED_BOARD).flat(),
    ...tagged(
      "#C Board: ",
      board && `${board.edges} edges, ${board.width} by ${board.height}${margin}`,
    ),
    `x = ${width}, y = ${height}, rule = ${parseRule(rule).text}${suffix}`,
    ...`${pattern.encoded}!`.match(RLE_LINE)!,
  ]);
}

export function writePlaintext(pattern: Pattern): string {
  // Even an empty pattern has a row, which shows that none was lost.
  const [width, height] = [pattern.width || 1, pattern.height || 1];
  checkLength((width + 1) * height);
  const rows = new Array<string>(height).fill("");
  const ends = new Uint32Array(height);
  decodeRuns(pattern.encoded)((x, y, length) => {
    rows[y] += ".".repeat(x - ends[y]!) + "O".repeat(length);
    ends[y] = x + length;
  });
  const [name, author, comments] = noteLines(pattern, ["!Name:", "!Author:", "!"], JOINED_RULE);
  const notes = [name!, author!, tagged("!Rule: ", unusualRule(pattern)), comments!].flat();
  if (notes.length) notes.push("!");
  return joinLines([...notes, ...rows.map((row) => row.padEnd(width, "."))]);
}

export function writeLife106(pattern: Pattern): string {
  const { x: left, y: top } = pattern.position ?? { x: 0, y: 0 };
  const lines = ["#Life 1.06", ...tagged("#R ", unusualRule(pattern))];
  let written = 0;
  decodeRuns(pattern.encoded)((start, y, length) => {
    for (let x = start; x < start + length; x++) {
      const line = `${left + x} ${top + y}`;
      checkLength((written += line.length + 1));
      lines.push(line);
    }
  });
  return joinLines(lines);
}
