import { useMemo, useState } from "react";
import { catalogue, type CatalogueEntry } from "../../core/catalogue/catalogue.js";
import { parseRule } from "../../core/rules/parse-rule.js";
import { CONWAY } from "../../core/rules/rule.js";
import { sameContent } from "../../core/worlds/same-content.js";
import { stampOf, type Stamp, type StampSource } from "../../view/editing/stamp.js";
import { attempt } from "../attempt.js";

/** What a press on the board does. */
export type Mode = "draw" | "pan" | "stamp";

export const suits = (entry: CatalogueEntry, rule: string) =>
  parseRule(entry.rule ?? CONWAY).text === rule;

/** The stamp until one is chosen: a ship of the rule if the catalogue has one, or else the glider. */
function usualStamp(rule: string): Stamp {
  const suited = catalogue.filter((entry) => suits(entry, rule));
  return stampOf((suited.find(({ speed }) => speed) ?? suited[0])?.name ?? "glider");
}

function fromProp(source: StampSource | undefined) {
  const { value, error } = attempt(() => (source == null ? undefined : stampOf(source)));
  return { source, error, chosen: value, mode: (value ? "stamp" : "draw") as Mode };
}

/** The mode and the stamp. Each new `stamp` prop is taken in hand, as a pasted pattern is. */
export function useStamp(source: StampSource | undefined, rule: string) {
  const [hand, setHand] = useState(() => fromProp(source));
  if (!sameContent(hand.source, source)) setHand(fromProp(source));
  const usual = useMemo(() => usualStamp(rule), [rule]);

  return {
    mode: hand.mode,
    stamp: hand.chosen ?? usual,
    badStamp: hand.error,
    setMode: (mode: Mode) => setHand((last) => ({ ...last, mode })),
    take: (chosen: Stamp) => setHand((last) => ({ ...last, chosen, mode: "stamp" })),
  };
}
