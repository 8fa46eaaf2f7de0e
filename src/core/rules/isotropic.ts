// In Hensel notation, the letters after a count select certain arrangements of that many neighbors.
import { fail } from "../errors.js";
import type { Rule } from "./rule.js";
import { imagesOf, MIDDLE, ruleOfTable } from "./table.js";

/** For each count and letter, one of its arrangements. Each octal digit is a row. */
const ARRANGEMENTS: Record<string, number>[] = [
  { "": 0 },
  { c: 0o400, e: 0o200 },
  { a: 0o600, c: 0o500, e: 0o240, i: 0o050, k: 0o140, n: 0o104 },
  {
    a: 0o640,
    c: 0o504,
    e: 0o250,
    i: 0o700,
    j: 0o340,
    k: 0o214,
    n: 0o540,
    q: 0o304,
    r: 0o450,
    y: 0o414,
  },
  {
    a: 0o740,
    c: 0o505,
    e: 0o252,
    i: 0o550,
    j: 0o254,
    k: 0o614,
    n: 0o704,
    q: 0o314,
    r: 0o650,
    t: 0o454,
    w: 0o344,
    y: 0o514,
    z: 0o154,
  },
  {
    a: 0o744,
    c: 0o652,
    e: 0o705,
    i: 0o750,
    j: 0o714,
    k: 0o516,
    n: 0o654,
    q: 0o354,
    r: 0o554,
    y: 0o552,
  },
  { a: 0o754, c: 0o752, e: 0o745, i: 0o555, k: 0o716, n: 0o356 },
  { c: 0o756, e: 0o755 },
  { "": 0o757 },
];

/** Returns the selected letters for each count in one side of a rule, such as "2-a34i". */
function readSide(side: string): Set<string>[] {
  const chosen = ARRANGEMENTS.map(() => new Set<string>());
  for (const [, count, minus, letters] of side.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const all = Object.keys(
      ARRANGEMENTS[+count!] ??
        fail("invalid-rule", `The rule counts ${count} neighbors, but a cell has 0 to 8.`),
    );
    const unknown = [...letters!].find((letter) => !all.includes(letter));
    if (unknown)
      fail(
        "invalid-rule",
        `The rule has ${count}${unknown}, but ${count} takes ${all[0] ? `only the letters ${all.join("")}` : "no letters"}.`,
      );
    for (const letter of all)
      if (!letters || (!!letter && letters.includes(letter)) !== !!minus)
        chosen[+count!]!.add(letter);
  }
  return chosen;
}

/**
 * Writes each count with the shorter of two lists: the letters that it has, or the letters that it
 * lacks.
 */
const writeSide = (chosen: Set<string>[]) =>
  chosen
    .map((letters, count) => {
      const all = Object.keys(ARRANGEMENTS[count]!);
      const [has, lacks] = [true, false].map((wanted) =>
        all.filter((letter) => letters.has(letter) === wanted).join(""),
      ) as [string, string];
      if (!letters.size) return "";
      return count + (!lacks ? "" : has.length <= lacks.length ? has : `-${lacks}`);
    })
    .join("");

/**
 * Returns the rule with these two sides. Its text has no letters if the counts alone describe it.
 */
export function isotropicRule(birthSide: string, survivalSide: string): Rule {
  const [birth, survival] = [readSide(birthSide), readSide(survivalSide)];
  const table = new Uint8Array(512);
  for (const [middle, side] of [
    [0, birth],
    [MIDDLE, survival],
  ] as const) {
    side.forEach((letters, count) => {
      for (const letter of letters)
        for (const square of imagesOf(ARRANGEMENTS[count]![letter]!)) table[square | middle] = 1;
    });
  }
  return ruleOfTable(`B${writeSide(birth)}/S${writeSide(survival)}`, table);
}
