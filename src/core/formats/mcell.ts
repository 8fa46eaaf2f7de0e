// An MCell file has its settings in lines that start with "#", and its cells in lines that start
// with "#L".
import { quote } from "../errors.js";
import { buildPattern } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Runs } from "../patterns/runs.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY } from "../rules/rule.js";
import { JOINED_BOARD, readMetadata, readRule } from "./metadata.js";
import { readStateLetters } from "./state-letters.js";
import { blank, failAt, failOnJoinedLines, replaceEach } from "./text.js";
import { withWarning } from "./warnings.js";

const GAMES = /^(life|generations|larger than life)$/i;
const ENDS_IN_COUNT =
  "The cells end with a count, so the text may be cut off. Check that all of it was copied.";

export function readMcell(text: string): Pattern {
  const setting = (name: string) => {
    const match = RegExp(`^ *#${name}\\b *(.*?) *$`, "im").exec(text);
    return match ? { value: match[1]!, offset: match.index } : undefined;
  };
  const [game, written, board] = ["GAME", "RULE", "BOARD"].map(setting);
  if (game && !GAMES.test(game.value)) {
    failAt(
      text,
      game.offset,
      `The game ${quote(game.value)} is not supported. Use a file for Life, Generations or Larger than Life.`,
      "unsupported-rule",
    );
  }
  let rule = written ? readRule(written.value, text, written.offset) : CONWAY;
  if (board) {
    const [, width, height] =
      /^(\d+) *x *(\d+)$/i.exec(board.value) ??
      failAt(text, board.offset, 'This line should be like "#BOARD 200x100".');
    rule = readRule(
      `${rule}:${setting("WRAP")?.value === "1" ? "T" : "P"}${width},${height}`,
      text,
      board.offset,
    );
  }
  const joined = text.search(/^ *#(?![DL]\b).*#[A-Z]+ /m);
  if (joined >= 0) failOnJoinedLines(text, joined);
  if (!/^ *#L\b/m.test(text))
    failAt(text, text.length, 'No "#L" lines of cells follow the settings. Copy the whole text.');

  // Everything but the cells is replaced by spaces, so that an error has the right line and column.
  const body = replaceEach(text, /^ *#L\b|^ *#.*|!\s*$/gm, blank);
  const { states } = parseRule(rule);
  const runs: Runs = (visit) =>
    readStateLetters({ text, start: 0, body, states, earlyPrefixes: true }, visit);
  const pattern = buildPattern(runs, readMetadata(text, /^ *#(D)\b(.*)/gm, JOINED_BOARD, rule));
  return withWarning(pattern, /\d/.test(body.trimEnd().slice(-1)) && ENDS_IN_COUNT);
}
