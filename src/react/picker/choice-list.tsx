import { memo } from "react";
import { attempt } from "../../core/attempt.js";
import { createWorldWith } from "../../core/create/create-world-with.js";
import { FULL_ENGINE } from "../../core/create/full-engine.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { LifeError } from "../../core/errors.js";
import { middleOf } from "../../core/rect.js";
import { layersOfStates } from "../../view/coloring/states.js";
import { geometryOf, projectRect, rectAround } from "../../view/geometry.js";
import { formatRect, getPathRegion } from "../../view/paths.js";
import { ErrorMessage } from "../error-message.js";
import { useColors } from "../hooks/use-media-query.js";
import { usePatternCode } from "../modules/loader.js";
import { moveFocus } from "../move-focus.js";
import { SvgCells } from "../picture/svg.js";
import type { Naming } from "../split-props.js";
import { getButtonProps, getPartProps, type StyleOverrides } from "../style-overrides.js";
import { CHOSEN, FIELD, tint } from "../styles.js";
import { patternOf, type PatternChoice } from "./choices.js";
import type { PatternPickerLabels } from "./labels.js";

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
  const { alive } = useColors();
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
            <button
              key={choice.name}
              type="button"
              role="radio"
              aria-checked={choice === chosen}
              tabIndex={choice === tabStop ? 0 : -1}
              {...getButtonProps(
                styling,
                "option",
                choice === chosen ? CHOSEN_STYLE : CHOICE_STYLE,
              )}
              onClick={() => onChoose(choice)}
            >
              <Thumbnail
                pattern={patternOf(choice)}
                color={alive}
                describeError={labels.error}
                styling={styling}
              />
              {labels.title(choice)}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
});

interface ThumbnailProps extends Pick<WorldOptions, "pattern"> {
  color: string;
  styling: StyleOverrides;
  describeError: (error: LifeError) => string;
}

const [WIDTH, HEIGHT] = [64, 40];
const MAX_CELL_PX = 7;

/** Draws a pattern's cells without a board around them. */
const Thumbnail = memo(function Thumbnail({
  pattern,
  color,
  styling,
  describeError,
}: ThumbnailProps) {
  const { isWaiting, fetchError } = usePatternCode(pattern);
  const { value: world, error: badPattern } = attempt(() =>
    isWaiting ? undefined : createWorldWith(FULL_ENGINE, { pattern }),
  );
  const error = badPattern ?? fetchError;
  if (error) return <ErrorMessage styling={styling}>{describeError(error)}</ErrorMessage>;
  if (!world) return <svg aria-hidden width={WIDTH} height={HEIGHT} />;

  const { board, rule } = world.setup;
  const geometry = geometryOf({ ...board, edges: "infinite", width: WIDTH }, rule.neighborhood);
  const box = world.bounds ? projectRect(geometry, world.bounds) : geometry.home;
  const cellSize = Math.min(WIDTH / box.width, HEIGHT / box.height, MAX_CELL_PX);
  const region = getPathRegion(
    geometry,
    rectAround(middleOf(box), WIDTH / cellSize, HEIGHT / cellSize),
  );
  return (
    <svg aria-hidden width={WIDTH} height={HEIGHT} viewBox={formatRect(region.viewBox)}>
      {layersOfStates(world, color).map((layer, index) => (
        <SvgCells key={index} region={region} {...layer} />
      ))}
    </svg>
  );
});
