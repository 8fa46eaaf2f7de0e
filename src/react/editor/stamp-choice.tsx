import { useMemo } from "react";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { getPartProps } from "../style-overrides.js";
import { FIELD } from "../styles.js";
import { listStyleOf, type ChoiceProps } from "./toolbar-context.js";
import { isForRule } from "./use-stamp.js";

const STYLE = {
  ...FIELD,
  flex: "1 1 auto",
  width: "6em",
  maxWidth: "13em",
  minWidth: 0,
  padding: "0 6px",
  textOverflow: "ellipsis",
};

/** The catalogue as a list, with the patterns that work under the board's rule first. */
export function StampChoice({ editor, labels, styling, rule, ...attributes }: ChoiceProps) {
  const { stamp } = editor;
  const listStyle = listStyleOf(styling);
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
      {...getPartProps(styling, "select", STYLE)}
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
