import { useMemo, type SelectHTMLAttributes } from "react";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { parseRule } from "../../core/rules/parse-rule.js";
import { getOptionStyle, getPartProps, type StyleOverrides } from "../style-overrides.js";
import { FIELD } from "../styles.js";
import type { LifeEditorHandle } from "./handle.js";
import { nameState, type LifeEditorLabels } from "./labels.js";
import { isForRule } from "./use-tool.js";

/** The props that every toolbar item receives. */
export interface ToolbarContext {
  editor: LifeEditorHandle;
  labels: Required<LifeEditorLabels>;
  styling: StyleOverrides;
  rule: string;
}

type ChoiceProps = ToolbarContext & SelectHTMLAttributes<HTMLSelectElement>;

const STAMP_STYLE = {
  ...FIELD,
  flex: "1 1 auto",
  width: "6em",
  maxWidth: "13em",
  minWidth: 0,
  padding: "0 6px",
  textOverflow: "ellipsis",
};

/** A menu of the catalog's patterns. Those that work under the board's rule come first. */
export function StampChoice({ editor, labels, styling, rule, ...attributes }: ChoiceProps) {
  const { stamp } = editor;
  const listStyle = getOptionStyle(styling);
  const groups = useMemo(
    () =>
      [true, false].map((suited) => catalogue.filter((entry) => isForRule(entry, rule) === suited)),
    [rule],
  );
  const listed = catalogue.some(({ name }) => name === stamp.name);
  return (
    <select
      {...attributes}
      aria-label={labels.stampChoice}
      value={listed ? stamp.name : ""}
      onChange={(event) => editor.setStamp(event.target.value)}
      {...getPartProps(styling, "select", STAMP_STYLE)}
    >
      {!listed && (
        <option value="" style={listStyle}>
          {stamp.title}
        </option>
      )}
      {groups.map(
        (entries, index) =>
          entries.length > 0 && (
            <optgroup
              key={index}
              label={index ? labels.forOtherRules : labels.forThisRule}
              style={listStyle}
            >
              {entries.map((entry) => (
                <option key={entry.name} value={entry.name}>
                  {labels.title(entry)}
                </option>
              ))}
            </optgroup>
          ),
      )}
    </select>
  );
}

const STATE_STYLE = { ...FIELD, flex: "0 1 auto", minWidth: 0, padding: "0 6px" };

/** A menu of the states that the draw tool can set. */
export function StateChoice({ editor, labels, styling, rule, ...attributes }: ChoiceProps) {
  const parsed = useMemo(() => parseRule(rule), [rule]);
  const states = [...Array(parsed.states).keys()].slice(1);
  return (
    <select
      {...attributes}
      aria-label={labels.stateChoice}
      value={editor.state}
      onChange={(event) => editor.setState(+event.target.value)}
      {...getPartProps(styling, "select", STATE_STYLE)}
    >
      {states.map((state) => (
        <option key={state} value={state} style={getOptionStyle(styling)}>
          {nameState(labels, parsed, state)}
        </option>
      ))}
    </select>
  );
}
