import { useMemo, useState } from "react";
import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import type { CatalogueEntry } from "../../core/catalogue/entry.js";
import { parseRule } from "../../core/rules/parse-rule.js";
import { CONWAY } from "../../core/rules/rule.js";
import { sameContent } from "../../game/same-content.js";
import { stampOf, type Stamp, type StampSource } from "../../view/editing/stamp.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { usePatternCode } from "../modules/loader.js";
import { POINTER_TOOLS, type EditorTool, type PointerTool } from "./tools/tool-names.js";

/** The props that control an editor's active tool. */
export interface ToolProps {
  /**
   * The active tool, which decides what the pointer does. Use it with `onToolChange` to control the
   * tool yourself. By default the editor keeps this state.
   */
  tool?: PointerTool;
  /** Called with the new tool when a button, a key or a new stamp switches tools. */
  onToolChange?: (tool: PointerTool) => void;
  /**
   * Whether editing is turned off. Users can still pan, zoom, copy, and have cells and objects
   * described. Defaults to `false`.
   */
  readOnly?: boolean;
}

/**
 * Returns the active tool, and the default tool that Escape returns to. The default is the first of
 * `POINTER_TOOLS` that is in the toolbar.
 */
export function useTool(
  { tool, onToolChange, readOnly }: ToolProps,
  toolbar: readonly EditorTool[],
  hasStamp: boolean,
) {
  const defaultTool = readOnly
    ? "pan"
    : (POINTER_TOOLS.find((name) => toolbar.includes(name)) ?? "draw");
  const [own, setOwn] = useState<PointerTool | undefined>(hasStamp ? "stamp" : undefined);
  const current = readOnly ? "pan" : (tool ?? own ?? defaultTool);
  function setTool(next: PointerTool) {
    if (readOnly || next === current) return;
    setOwn(next);
    if (onToolChange) onToolChange(next);
  }
  return { tool: current, defaultTool, setTool };
}

export const isForRule = (entry: CatalogueEntry, rule: string) =>
  parseRule(entry.rule ?? CONWAY).text === rule;

/**
 * Returns the initial stamp: a catalog pattern for the rule, preferably one that moves, or else the
 * glider.
 */
function defaultStamp(rule: string): Stamp {
  const suited = catalogue.filter((entry) => isForRule(entry, rule));
  return stampOf((suited.find(({ speed }) => speed) ?? suited[0])?.name ?? "glider");
}

function fromProp(source: StampSource | undefined) {
  const { value, error } = attempt(() => (source == null ? undefined : stampOf(source)));
  return { source, error, chosen: value, given: value };
}

/** Returns the current stamp, which is the `stamp` prop or one that the user has chosen since. */
export function useStamp(prop: StampSource | undefined, rule: string) {
  const { isWaiting, fetchError } = usePatternCode(prop);
  const source = isWaiting ? undefined : prop;
  const [choice, setChoice] = useDerivedState(
    () => fromProp(source),
    (last) => (sameContent(last.source, source) ? last : fromProp(source)),
  );
  const fallback = useMemo(() => defaultStamp(rule), [rule]);

  return {
    given: choice.given,
    stamp: choice.chosen ?? fallback,
    badStamp: fetchError ?? choice.error,
    setStamp: (chosen: Stamp) => setChoice((last) => ({ ...last, chosen })),
  };
}
