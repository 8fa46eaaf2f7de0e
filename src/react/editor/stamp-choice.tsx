import { useMemo, type SelectHTMLAttributes } from "react";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { FIELD } from "../styles.js";
import type { Editor } from "./use-editor.js";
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
// The system draws the open list, on its own background.
const LIST_STYLE = { color: "CanvasText", background: "Canvas" };

interface StampChoiceProps extends SelectHTMLAttributes<HTMLSelectElement> {
  editor: Editor;
}

/** The catalogue as a list, with the patterns that work under the board's rule first. */
export function StampChoice({ editor, ...attributes }: StampChoiceProps) {
  const { labels, stamp } = editor;
  const { rule } = editor.life.world;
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
      onChange={(event) => editor.loadStamp(event.target.value)}
      style={STYLE}
    >
      {!listed && (
        <option value="" style={LIST_STYLE}>
          {editor.titleOf(stamp)}
        </option>
      )}
      {groups.map(
        (entries, index) =>
          entries.length > 0 && (
            <optgroup
              key={index}
              label={index ? labels.forOtherRules : labels.forThisRule}
              style={LIST_STYLE}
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
