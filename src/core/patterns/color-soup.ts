import { hashInteger } from "../bits.js";
import type { Rule } from "../rules/rule.js";
import { countLiveStates, pickLiveState } from "../rules/states.js";
import { encodeRuns } from "./encode-runs.js";
import { decodeRuns } from "./encoding.js";
import type { Pattern } from "./pattern.js";

/** Gives each cell of a soup one of the rule's colors, chosen by a hash of its position. */
export function colorSoup(soup: Pattern, rule: Rule): Pattern {
  if (countLiveStates(rule) === 1) return soup;
  const cells = encodeRuns((visit) =>
    decodeRuns(soup.encoded)((left, y, length) => {
      for (let x = left; x < left + length; x++)
        visit(x, y, 1, pickLiveState(rule, hashInteger(hashInteger(x) + y) >>> 0));
    }),
  );
  return { ...soup, ...cells };
}
