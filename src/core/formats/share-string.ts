// A share string is a version character, packed bits and a checksum. Saved strings must open in
// every later release, so any change to the layout or to the lists below needs a new version.
import { checkInteger, checkListable } from "../checks.js";
import { fail, quote } from "../errors.js";
import { buildPattern } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Board, Edges } from "../rules/board.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY, isSimple, type Neighborhood, type Rule } from "../rules/rule.js";
import { asBaseWorld } from "../world/base-world.js";
import type { World } from "../world/world.js";
import { BitReader, BitWriter } from "./bit-stream.js";
import { packCells, unpackCells } from "./packed-cells.js";
import { detailsOfSetup } from "./saved-world.js";
import { checkTextLength, replaceEach } from "./text.js";

/**
 * Version 1 stores a rule as neighbor counts. Version 2 stores the rule's text, and is written only
 * if version 1 cannot hold the world.
 */
const [BY_COUNTS, BY_TEXT] = ["1", "2"];
const NEIGHBORHOODS: Neighborhood[] = ["moore", "hexagonal", "von-neumann"];
const EDGES: Edges[] = [
  "torus",
  "infinite",
  "dead",
  "alive",
  "bounce",
  "margin",
  "sphere",
  "klein",
  "cross-surface",
  // These edges need version 2.
  "tube",
  "corridor",
];
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const CHECKSUM_LENGTH = 5;
/** The largest prime that has five digits in base 36. */
const CHECKSUM_MODULUS = 60_466_169;

/**
 * Returns a checksum of letters and digits only, because chat programs cut a final "-" or "_" off a
 * link.
 */
function checksum(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++)
    sum = (sum * 131 + text.charCodeAt(at)) % CHECKSUM_MODULUS;
  return sum.toString(36).padStart(CHECKSUM_LENGTH, "0");
}

/**
 * Encodes a world as a short string that needs no escaping in a URL. The string holds the cells and
 * their position, the generation, the rule and the board. `decodeWorld` opens it, in this and every
 * later release.
 *
 * @example location.hash = encodeWorld(life.world)
 */
export function encodeWorld(world: World): string {
  const { setup, storedExtent, population } = asBaseWorld(world);
  checkListable(population);
  const out = new BitWriter();
  const fitsFirst =
    isSimple(setup.rule) &&
    !setup.rule.table &&
    EDGES.indexOf(setup.board.edges) < EDGES.indexOf("tube");
  const version = fitsFirst ? BY_COUNTS : BY_TEXT;
  (version === BY_TEXT ? writeRuleText : writeRule)(out, setup.rule);
  writeBoard(out, setup.board);
  out.number(setup.generation);
  packCells(out, asBaseWorld(world).runs(storedExtent), setup.rule.states);
  const body = version + out.finish();
  checkTextLength(body.length + CHECKSUM_LENGTH);
  return body + checksum(body);
}

/** Reads a share string as a Pattern that loads as the saved world. */
export function readShareString(text: string): Pattern {
  const body = checkedBody(text);
  const source = new BitReader(body.slice(1));
  const rule = (body[0] === BY_TEXT ? readRuleText : readRule)(source);
  const setup = { rule, board: readBoard(source), generation: source.number() };
  return buildPattern(unpackCells(source, rule.states), detailsOfSetup(setup));
}

function checkedBody(text: string): string {
  if (typeof text !== "string") fail("invalid-link", `Expected text, not ${quote(text)}.`);
  checkTextLength(text.length);
  // Email breaks long lines, and web pages insert invisible characters.
  const whole = replaceEach(text, /[\s\xad\u200b]+/g, () => "");
  const body = whole.slice(0, -CHECKSUM_LENGTH);
  if (!/^[-\w]+$/.test(body) || whole !== body + checksum(body)) {
    fail("invalid-link", "It is damaged or cut short. Copy all of it again.");
  }
  if (body[0] !== BY_COUNTS && body[0] !== BY_TEXT)
    fail("invalid-link", "It needs a later release of react-lifeboard.");
  return body;
}

function readChoice<T>(source: BitReader, choices: T[]): T {
  return (
    choices[source.number()] ??
    fail("invalid-link", "It has an unknown rule or board. Ask for a new link.")
  );
}

function writeRule(out: BitWriter, rule: Rule): void {
  out.bit(rule.text === CONWAY);
  if (rule.text === CONWAY) return;
  out.number(NEIGHBORHOODS.indexOf(rule.neighborhood));
  for (const mask of [rule.birth, rule.survival]) {
    for (const count of COUNTS) out.bit((mask >> count) & 1);
  }
}

function readRule(source: BitReader): Rule {
  if (source.bit()) return parseRule(CONWAY);
  return parseRule({
    neighborhood: readChoice(source, NEIGHBORHOODS),
    birth: COUNTS.filter(() => source.bit()),
    survival: COUNTS.filter(() => source.bit()),
  });
}

function writeRuleText(out: BitWriter, { text }: Rule): void {
  out.number(text.length);
  for (const character of text)
    for (let bit = 0; bit < 7; bit++) out.bit((character.charCodeAt(0) >> bit) & 1);
}

function readRuleText(source: BitReader): Rule {
  const length = checkInteger("The rule's length", source.number(), 1, 1000);
  const readCode = () =>
    [0, 1, 2, 3, 4, 5, 6].reduce((code, bit) => code | (+source.bit() << bit), 0);
  return parseRule(String.fromCharCode(...Array.from({ length }, readCode)));
}

function writeBoard(out: BitWriter, board: Board): void {
  out.number(EDGES.indexOf(board.edges));
  for (const size of [board.width, board.height, board.margin]) out.number(size);
  out.signed(board.shift);
  out.bit(board.sideways);
}

const readBoard = (source: BitReader): Board => ({
  edges: readChoice(source, EDGES),
  width: source.number(),
  height: source.number(),
  margin: source.number(),
  shift: source.signed(),
  sideways: !!source.bit(),
});
