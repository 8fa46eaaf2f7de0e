import { memo } from "react";
import { ErrorMessage } from "../error-message.js";
import { moveFocus } from "../move-focus.js";
import type { Naming } from "../split-props.js";
import { getButtonProps, getPartProps, type StyleOverrides } from "../style-overrides.js";
import { CHOSEN, FIELD, tint } from "../styles.js";
import { patternOf, type PatternChoice } from "./choices.js";
import type { PatternPickerLabels } from "./labels.js";
import { useThumbnail } from "./use-thumbnail.js";

export interface ChoiceGroup {
  /** The group's heading. An ungrouped list is a single group without a heading. */
  readonly heading?: string;
  readonly choices: readonly PatternChoice[];
}

interface ChoiceListProps extends Naming {
  groups: readonly ChoiceGroup[];
  chosen?: PatternChoice;
  labels: PatternPickerLabels;
  styling: StyleOverrides;
  /** Whether the list has a default maximum height, beyond which it scrolls. */
  capped: boolean;
  onChoose: (choice: PatternChoice) => void;
}

const LIST_STYLE = {
  display: "grid",
  gap: 12,
  alignContent: "start",
  minHeight: 0,
  overflowY: "auto",
  padding: 2,
  scrollbarWidth: "thin",
} as const;
// `maxHeight` sizes the picker's grid row. If a class makes that row taller, `minHeight` takes
// priority and the list fills the row.
const CAPPED_STYLE = {
  ...LIST_STYLE,
  boxSizing: "border-box",
  maxHeight: "23em",
  minHeight: "100%",
} as const;
const GROUP_STYLE = {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(84px, 1fr))",
  gap: 6,
};
const HEADING_STYLE = { gridColumn: "1 / -1", fontSize: "0.85em", fontWeight: 600 };
const CHOICE_STYLE = {
  ...FIELD,
  display: "grid",
  justifyItems: "center",
  alignContent: "start",
  gap: 4,
  padding: "8px 3px 6px",
  border: `1px solid ${tint(12)}`,
  fontSize: "0.78em",
  lineHeight: 1.2,
  overflowWrap: "anywhere",
  cursor: "pointer",
} as const;
// The padding shrinks to make up for the thicker border, so that nothing moves.
const CHOSEN_STYLE = { ...CHOICE_STYLE, ...CHOSEN, padding: "7px 2px 5px" };

/** This is memoized, because the picker renders for every generation of its `life`. */
export const ChoiceList = memo(function ChoiceList({
  groups,
  chosen,
  labels,
  styling,
  capped,
  onChoose,
  ...naming
}: ChoiceListProps) {
  const shown = groups.flatMap(({ choices }) => choices);
  const tabStop = chosen && shown.includes(chosen) ? chosen : shown[0];
  return (
    <div
      role="radiogroup"
      {...naming}
      {...getPartProps(styling, "list", capped ? CAPPED_STYLE : LIST_STYLE)}
      // Native radios would need a generated name, which would make snapshots unstable.
      onKeyDown={(event) => moveFocus(event, "[role=radio]", true)?.click()}
    >
      {groups.map(({ heading, choices }) => (
        <div
          key={heading ?? ""}
          role={heading && "group"}
          aria-label={heading}
          {...getPartProps(styling, "group", GROUP_STYLE)}
        >
          {heading && (
            <div aria-hidden {...getPartProps(styling, "heading", HEADING_STYLE)}>
              {heading}
            </div>
          )}
          {choices.map((choice) => (
            <Choice
              key={choice.name}
              isChosen={choice === chosen}
              isTabStop={choice === tabStop}
              {...{ choice, labels, styling, onChoose }}
            />
          ))}
        </div>
      ))}
    </div>
  );
});

interface ChoiceProps extends Pick<ChoiceListProps, "labels" | "styling" | "onChoose"> {
  choice: PatternChoice;
  isChosen: boolean;
  isTabStop: boolean;
}

function Choice({ choice, isChosen, isTabStop, labels, styling, onChoose }: ChoiceProps) {
  const { thumbnail, error } = useThumbnail(patternOf(choice));
  const message = error && labels.error(error);
  const title = labels.title(choice);
  return (
    // A translator replaces the title's text node, so React must not insert anything before it.
    <button
      key={`${message} ${title}`}
      type="button"
      role="radio"
      aria-checked={isChosen}
      tabIndex={isTabStop ? 0 : -1}
      {...getButtonProps(styling, "option", isChosen ? CHOSEN_STYLE : CHOICE_STYLE)}
      onClick={() => onChoose(choice)}
    >
      {message ? <ErrorMessage styling={styling}>{message}</ErrorMessage> : thumbnail}
      {title}
    </button>
  );
}
