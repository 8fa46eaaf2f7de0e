import { checkChoice, checkInteger, MAX_SIDE } from "../checks.js";
import { fail } from "../errors.js";
import { clamp, type Size } from "../rect.js";
import { EDGES, endlessAxes, isBounded, isTube, type Board, type Edges } from "../rules/board.js";

/** Deep enough for the heavyweight spaceship and the copperhead to leave whole. */
const DEFAULT_MARGIN = 16;
const MAX_MARGIN = 1024;
export const MAX_DEFAULT_WINDOW = 2048;

/** What several sources say of a board. The earlier win, and the user's options come first. */
export type Preferences = readonly (Partial<Board> | undefined)[];

const preferred = <Key extends keyof Board>(key: Key, preferences: Preferences) =>
  preferences.find((each) => each?.[key] !== undefined)?.[key];

/** Unless they are stated: a torus if there is a size or no pattern, and else the plane. */
export function chooseEdges(preferences: Preferences, content: Size): Edges {
  const size = preferred("width", preferences) ?? preferred("height", preferences);
  const bounded = size !== undefined || !content.width;
  return preferred("edges", preferences) ?? (bounded ? "torus" : "infinite");
}

/** The preferred board. What is left open is chosen to suit a pattern of the given size, and a rule's range. */
export function chooseBoard(preferences: Preferences, content: Size, range: number): Board {
  const edges = checkChoice("edges", chooseEdges(preferences, content), EDGES);

  const largest = isBounded({ edges }) ? MAX_SIDE : MAX_DEFAULT_WINDOW;
  const roomFor = (side: number) =>
    clamp(2 * Math.ceil(side * 0.6) + 16, Math.max(32, 4 * range), largest);
  const roomyHeight = Math.max(roomFor(content.height), roomFor(content.width / 3));
  const roomyWidth = clamp(roomyHeight * 1.5, roomFor(content.width), largest);
  let [width, height] = [
    preferred("width", preferences) ?? roomyWidth,
    preferred("height", preferences) ?? roomyHeight,
  ];
  // A shift, twist or direction belongs to the edges that it came with.
  const sameEdges = preferences.filter(
    (each) => each?.edges === edges || (isTube(edges) && isTube(each?.edges)),
  );
  const sideways = preferred("sideways", sameEdges) ?? false;
  // The window on a tube is twice as long as the tube is wide, or as wide if that stands upright.
  const [across, down] = endlessAxes({ edges, sideways });
  if (across && !down) width = preferred("width", preferences) ?? clamp(2 * height, width, largest);
  if (down && !across) height = preferred("height", preferences) ?? clamp(width, height, largest);
  if (edges === "sphere") {
    // A side that the user leaves open follows the other.
    const [asked] = preferences;
    const side = asked?.width ?? asked?.height ?? Math.max(width, height);
    [width, height] = [side, asked?.height ?? side];
  }
  checkInteger("width", width, 1, MAX_SIDE);
  checkInteger("height", height, 1, MAX_SIDE);
  if (edges === "sphere" && width !== height) {
    fail("invalid-option", `A sphere needs a square board, not ${width} by ${height}.`);
  }

  const margin = checkInteger(
    "margin",
    preferred("margin", preferences) ?? DEFAULT_MARGIN,
    0,
    MAX_MARGIN,
  );
  // A resized Klein bottle keeps its shift only while the twisted side is even.
  const shiftable = edges !== "klein" || (sideways ? height : width) % 2 === 0;
  return {
    edges,
    width,
    height,
    margin: edges === "margin" ? margin : 0,
    shift: shiftable ? (preferred("shift", sameEdges) ?? 0) : 0,
    sideways,
  };
}
