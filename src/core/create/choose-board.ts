import { checkChoice, checkInteger, MAX_SIDE } from "../checks.js";
import { fail } from "../errors.js";
import { clamp, type Size } from "../rect.js";
import { EDGES, endlessAxes, isBounded, isTube, type Board, type Edges } from "../rules/board.js";

/** This depth lets the heavyweight spaceship and the copperhead leave the board in one piece. */
const DEFAULT_MARGIN = 16;
const MAX_MARGIN = 1024;
export const MAX_DEFAULT_WINDOW = 2048;

/** Board settings from several sources, in order of priority. The user's options come first. */
export type Preferences = readonly (Partial<Board> | undefined)[];

const preferred = <Key extends keyof Board>(key: Key, preferences: Preferences) =>
  preferences.find((each) => each?.[key] !== undefined)?.[key];

/**
 * Returns the preferred edges. The default is a torus if there is a size or no pattern, and the
 * infinite plane otherwise.
 */
export function chooseEdges(preferences: Preferences, content: Size): Edges {
  const size = preferred("width", preferences) ?? preferred("height", preferences);
  const bounded = size !== undefined || !content.width;
  return preferred("edges", preferences) ?? (bounded ? "torus" : "infinite");
}

/**
 * Returns the preferred board. Missing settings are chosen to suit the pattern's size and the
 * rule's range.
 */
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
  // A shift, twist or direction applies only if its source also asked for the chosen edges.
  const sameEdges = preferences.filter(
    (each) => each?.edges === edges || (isTube(edges) && isTube(each?.edges)),
  );
  const sideways = preferred("sideways", sameEdges) ?? false;
  // By default, the window is twice as long as a horizontal tube is wide, and square on a vertical
  // tube.
  const [across, down] = endlessAxes({ edges, sideways });
  if (across && !down) width = preferred("width", preferences) ?? clamp(2 * height, width, largest);
  if (down && !across) height = preferred("height", preferences) ?? clamp(width, height, largest);
  if (edges === "sphere") {
    // A sphere is square, so a side that the user omits takes the length of the other side.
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
  // A resized Klein bottle keeps its shift only if the length of the twisted side is even.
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
