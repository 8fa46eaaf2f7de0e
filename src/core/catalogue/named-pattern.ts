import { decodeRuns } from "../patterns/encoding.js";
import type { Pattern } from "../patterns/pattern.js";
import { measureRuns } from "../patterns/runs.js";
import type { Edges } from "../rules/board.js";
import { GROWING, GUNS, SHIPS, STATIONARY, type Cells } from "./groups.js";

/**
 * The name of a built-in pattern, such as `"glider"`. `catalogue` lists them all. Later releases
 * may add more.
 */
export type PatternName = keyof (typeof STATIONARY & typeof SHIPS & typeof GUNS & typeof GROWING);

/**
 * The default edges of each group, and the minimum number of empty cells on each side of a pattern.
 */
const GROUPS: [patterns: Record<string, Cells>, edges: Edges, space: number][] = [
  [STATIONARY, "torus", 4],
  [SHIPS, "torus", 6],
  [GUNS, "margin", 14],
  [GROWING, "infinite", 28],
];

const ALIASES: Record<string, PatternName> = {
  lwss: "spaceship",
  "lightweight-spaceship": "spaceship",
  mwss: "middleweight-spaceship",
  hwss: "heavyweight-spaceship",
  "gosper-gun": "gosper-glider-gun",
  "glider-gun": "gosper-glider-gun",
  "figure-8": "figure-eight",
  "eater-1": "eater",
  "octagon-2": "octagon",
  galaxy: "koks-galaxy",
  spacefiller: "max",
};

/** Longer text is never looked up as a name. It can only be the text of a file. */
export const MAX_NAME_LENGTH = 40;

export const simplify = (name: string) =>
  name
    .toLowerCase()
    .replace("&", "and")
    .replace(/[^a-z\d]/g, "");

export const namesAndAliases = () =>
  GROUPS.flatMap(([patterns]) => Object.keys(patterns)).concat(Object.keys(ALIASES));

/** Returns the built-in pattern with the given name, ignoring case, spacing and punctuation. */
export function findNamedPattern(text: string): Pattern | undefined {
  if (text.length > MAX_NAME_LENGTH) return;
  const wanted = simplify(text);
  const name = namesAndAliases().find((each) => simplify(each) === wanted);
  if (name) return namedPattern(ALIASES[name] ?? name);
}

function namedPattern(name: string): Pattern {
  const [patterns, edges, space] = GROUPS.find(([patterns]) => name in patterns)!;
  const [encoded, rule] = [patterns[name]!].flat();
  const { bounds, cells: population } = measureRuns(decodeRuns(encoded!));
  const pattern = {
    name,
    comments: [],
    ...(rule && { rule }),
    width: bounds!.width,
    height: bounds!.height,
    population,
    encoded: encoded!,
  };
  // The board's aspect ratio is about 3:2, with equal space on opposite sides.
  const height = pattern.height + 2 * space;
  const width = pattern.width + 2 * Math.max(space, (height * 1.5 - pattern.width) >> 1);
  return { ...pattern, board: { edges, width, height } };
}
