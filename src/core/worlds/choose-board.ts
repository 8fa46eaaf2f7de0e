import { checkChoice, checkInteger, MAX_SIDE } from "../checks.js";
import { fail } from "../errors.js";
import { clamp } from "../rect.js";
import { EDGES, type Board } from "../rules/board.js";
import { fillsEmptySpace, type Rule } from "../rules/rule.js";

/** Deep enough for the heavyweight spaceship and the copperhead to leave whole. */
const DEFAULT_MARGIN = 16;
const MAX_MARGIN = 1024;
const LARGEST_DEFAULT_WINDOW = 2048;

/**
 * Settles a board from wishes, of which the earlier win; the user's come first. Whatever nobody wishes is chosen to suit
 * a pattern of the given size.
 */
export function chooseBoard(
  wishes: readonly (Partial<Board> | undefined)[],
  content: { width: number; height: number },
): Board {
  const wished = <Key extends keyof Board>(key: Key, from = wishes) =>
    from.find((wish) => wish?.[key] !== undefined)?.[key];

  const bounded = (wished("width") ?? wished("height")) !== undefined || !content.width;
  const edges = checkChoice("edges", wished("edges") ?? (bounded ? "torus" : "infinite"), EDGES);

  const largest = edges === "infinite" ? LARGEST_DEFAULT_WINDOW : MAX_SIDE;
  const roomFor = (side: number) => clamp(2 * Math.ceil(side * 0.6) + 16, 32, largest);
  const roomyHeight = Math.max(roomFor(content.height), roomFor(content.width / 3));
  const roomyWidth = clamp(roomyHeight * 1.5, roomFor(content.width), largest);
  let [width, height] = [wished("width") ?? roomyWidth, wished("height") ?? roomyHeight];
  if (edges === "sphere") {
    // A side that the user leaves open follows the other.
    const [asked] = wishes;
    const side = asked?.width ?? asked?.height ?? Math.max(width, height);
    [width, height] = [side, asked?.height ?? side];
  }
  checkInteger("width", width, 1, MAX_SIDE);
  checkInteger("height", height, 1, MAX_SIDE);
  if (edges === "sphere" && width !== height) {
    fail("invalid-option", `A sphere needs a square board, not ${width} by ${height}.`);
  }

  const margin = checkInteger("margin", wished("margin") ?? DEFAULT_MARGIN, 0, MAX_MARGIN);
  // A shift or twist belongs to the edges that it came with.
  const joints = wishes.filter((wish) => wish?.edges === edges);
  const sideways = wished("sideways", joints) ?? false;
  // A resized Klein bottle keeps its shift only while the twisted side is even.
  const shiftable = edges !== "klein" || (sideways ? height : width) % 2 === 0;
  return {
    edges,
    width,
    height,
    margin: edges === "margin" ? margin : 0,
    shift: shiftable ? (wished("shift", joints) ?? 0) : 0,
    sideways,
  };
}

export function checkRuleOnPlane(rule: Rule): void {
  if (fillsEmptySpace(rule)) {
    fail(
      "unsupported-rule",
      `${rule.text} has B0, which fills an endless plane. Use a bounded board.`,
    );
  }
}
