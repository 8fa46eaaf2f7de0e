import { useMemo } from "react";
import { parseRule } from "../../core/rules/parse-rule.js";
import { getPartProps } from "../style-overrides.js";
import { FIELD } from "../styles.js";
import { listStyleOf, type ChoiceProps } from "./toolbar-context.js";

const STYLE = { ...FIELD, flex: "0 1 auto", minWidth: 0, padding: "0 6px" };

/** The states that the pen can draw, as a list. */
export function StateChoice({ editor, labels, styling, rule, ...attributes }: ChoiceProps) {
  const states = useMemo(() => [...Array(parseRule(rule).states).keys()].slice(1), [rule]);
  return (
    <select
      {...attributes}
      aria-label={labels.stateChoice}
      value={editor.state}
      onChange={(event) => editor.setState(+event.target.value)}
      {...getPartProps(styling, "select", STYLE)}
    >
      {states.map((state) => (
        <option key={state} value={state} style={listStyleOf(styling)}>
          {labels.state(state)}
        </option>
      ))}
    </select>
  );
}
