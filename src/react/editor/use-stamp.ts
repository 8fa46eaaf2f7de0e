import { useMemo, useState } from "react";
import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import type { CatalogueEntry } from "../../core/catalogue/entry.js";
import { FULL_ENGINE } from "../../core/create/full-engine.js";
import { parseRule } from "../../core/rules/parse-rule.js";
import { CONWAY } from "../../core/rules/rule.js";
import { sameContent } from "../../game/same-content.js";
import { stampOf, type Stamp, type StampSource } from "../../view/editing/stamp.js";
import { useLazy } from "../hooks/use-lazy.js";
import { withFullEngine } from "../modules/find-engine.js";

export const isForRule = (entry: CatalogueEntry, rule: string) =>
  parseRule(entry.rule ?? CONWAY).text === rule;

/** The stamp until one is chosen: a ship of the rule if the catalogue has one, or else the glider. */
function usualStamp(rule: string): Stamp {
  const suited = catalogue.filter((entry) => isForRule(entry, rule));
  return stampOf((suited.find(({ speed }) => speed) ?? suited[0])?.name ?? "glider");
}

function fromProp(source: StampSource | undefined) {
  const { value, error } = attempt(() => (source == null ? undefined : stampOf(source)));
  return { source, error, chosen: value, given: value };
}

/** The stamp: the `stamp` prop's, or one that was chosen since. */
export function useStamp(prop: StampSource | undefined, rule: string) {
  const { missing } = withFullEngine(FULL_ENGINE, { pattern: prop });
  const fetchError = useLazy(missing);
  const source = missing ? undefined : prop;
  const [choice, setChoice] = useState(() => fromProp(source));
  if (!sameContent(choice.source, source)) setChoice(fromProp(source));
  const usual = useMemo(() => usualStamp(rule), [rule]);

  return {
    given: choice.given,
    stamp: choice.chosen ?? usual,
    badStamp: fetchError ?? choice.error,
    take: (chosen: Stamp) => setChoice((last) => ({ ...last, chosen })),
  };
}
