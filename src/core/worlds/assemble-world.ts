import { findNamedPattern } from "../catalogue/named-pattern.js";
import { fail, quote } from "../errors.js";
import { decodeRuns } from "../patterns/encoding.js";
import { isTree, type Pattern } from "../patterns/pattern.js";
import { moveRuns, surveyRuns } from "../patterns/runs.js";
import { grow } from "../rect.js";
import { inside, type BaseWorld, type Setup } from "./base-world.js";
import { chooseSetup, gridOf } from "./choose-setup.js";
import { extensions, hashLife } from "./extensions.js";
import { GridWorld } from "./grid-world.js";
import { areaOf, centred, fitInto } from "./placement.js";
import { isWorld, type WorldOptions } from "./world-options.js";

const NOTHING: Pattern = { comments: [], width: 0, height: 0, population: 0, encoded: "" };

/** `findPattern`, which for a catalogue name needs no extension. */
export const patternOfText = (text: string) =>
  findNamedPattern(text) ?? extensions.get().findPattern(text);

/** Makes a world with whatever extensions are installed, and fails with "not-loaded" if it needs more. */
export function assembleWorld({ pattern = NOTHING, ...options }: WorldOptions = {}): BaseWorld {
  if (isWorld(pattern)) return extensions.get().fromWorld(inside(pattern), options);
  if (typeof pattern === "string") return fromPattern(patternOfText(pattern), options);
  if (typeof pattern?.encoded === "string") return fromPattern(pattern, options);
  fail(
    "invalid-pattern",
    `pattern must be a name, text, a Pattern or a World, not ${quote(pattern)}.`,
  );
}

function fromPattern(pattern: Pattern, options: WorldOptions): BaseWorld {
  const suffix = gridOf(pattern.rule);
  const setup = chooseSetup(options, pattern, pattern.board, suffix);
  const { board } = setup;
  const { position } = pattern;
  const own = { ...suffix, ...pattern.board };
  const onOwnGrid =
    own.edges !== "infinite" && own.width === board.width && own.height === board.height;

  let [x, y] = centred(pattern, board);
  if (position && board.edges === "infinite") ({ x, y } = position);
  else if (position && onOwnGrid)
    [x, y] = [position.x + (board.width >> 1), position.y + (board.height >> 1)];

  if (isTree(pattern)) {
    const planeSetup: Setup = { ...setup, board: { ...board, edges: "infinite", margin: 0 } };
    return extensions.get().moveTo(setup, hashLife.get().worldFromTree(pattern, planeSetup, x, y));
  }
  const runs = moveRuns(decodeRuns(pattern.encoded), x, y);
  if (board.edges === "infinite") return extensions.get().PlaneWorld.from(setup, runs);
  // Only a saved world may have cells in the hidden band.
  const room = grow(areaOf(board), position && onOwnGrid ? board.margin : 0);
  return GridWorld.from(setup, fitInto(room, runs, surveyRuns(runs).bounds));
}
