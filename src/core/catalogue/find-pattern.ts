import { fail, quote } from "../errors.js";
import { parseIfPattern, parsePattern } from "../formats/parse-pattern.js";
import { decodeRuns } from "../patterns/encoding.js";
import { buildPattern, type Pattern } from "../patterns/pattern.js";
import type { Edges } from "../rules/board.js";
import { parseRule } from "../rules/rule.js";
import { GROWING, GUNS, SHIPS, STATIONARY, type Cells } from "./cells.js";

/** A pattern of the catalogue. Later releases may add more. */
export type PatternName = keyof (typeof STATIONARY & typeof SHIPS & typeof GUNS & typeof GROWING);

/** Each group's edges, and the least space that it gets on every side. */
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

/** Text that is any longer can only be a file's. */
const LONGEST_NAME = 40;

const simplify = (name: string) =>
  name
    .toLowerCase()
    .replace("&", "and")
    .replace(/[^a-z\d]/g, "");

/** The Pattern that a `pattern` option's text means: a catalogue name, or a file's text. */
export function findPattern(text: string): Pattern {
  if (text.length > LONGEST_NAME) return parsePattern(text);
  const wanted = simplify(text);
  const names = GROUPS.flatMap(([patterns]) => Object.keys(patterns)).concat(Object.keys(ALIASES));
  const name = names.find((each) => simplify(each) === wanted);
  if (name) return namedPattern(ALIASES[name] ?? name);
  return (
    parseIfPattern(text) ??
    fail(
      "unknown-pattern",
      `${quote(text)} is neither a pattern's name nor a file's text. The nearest names are ${nearest(wanted, names).join(", ")}.`,
    )
  );
}

function namedPattern(name: string): Pattern {
  const [patterns, edges, space] = GROUPS.find(([patterns]) => name in patterns)!;
  const [cells, rule] = [patterns[name]!].flat();
  const pattern = buildPattern(decodeRuns(cells!), {
    name,
    ...(rule && { rule: parseRule(rule).text }),
  });
  // About three by two, with equal space on opposite sides.
  const height = pattern.height + 2 * space;
  const width = pattern.width + 2 * Math.max(space, (height * 1.5 - pattern.width) >> 1);
  return { ...pattern, board: { edges, width, height } };
}

/** The three names that share most pairs of letters with a word, for their length. */
function nearest(word: string, names: string[]): string[] {
  const likeness = (name: string) => {
    const spelt = ` ${simplify(name)} `;
    const shared = [...spelt].filter((letter, at) => ` ${word} `.includes(letter + spelt[at + 1]));
    return shared.length / (spelt.length + word.length);
  };
  return names.sort((a, b) => likeness(b) - likeness(a)).slice(0, 3);
}
