"use client";
import { forwardRef, useCallback, useMemo, useState } from "react";
import type { ForwardRefExoticComponent, HTMLAttributes, ReactElement, RefAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import type { PatternName } from "../../core/catalogue/named-pattern.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import type { Loaded, LoadOptions } from "../../game/game-state.js";
import { sameContent } from "../../game/same-content.js";
import { ErrorMessage } from "../error-message.js";
import { useStable } from "../hooks/use-derived-state.js";
import { useLatest } from "../hooks/use-latest.js";
import { preventSubmit } from "../prevent-submit.js";
import { splitNaming } from "../split-props.js";
import { getOptionStyle, getPartProps, getRootProps } from "../style-overrides.js";
import type { StyleOverrides } from "../style-overrides.js";
import { FIELD, ROW } from "../styles.js";
import type { Life } from "../use-life.js";
import { withLife } from "../with-life.js";
import { ChoiceList, type ChoiceGroup } from "./choice-list.js";
import { findChoice, kindOf, patternOf, searchChoices, toChoices } from "./choices.js";
import type { PatternChoice } from "./choices.js";
import { PICKER_LABELS, type PatternPickerLabels } from "./labels.js";

/** Works as `NoInfer` does, which needs TypeScript 5.4. */
type NotInferred<Type> = [Type][Type extends unknown ? 0 : never];

/** The props of {@link PatternPicker}. `Name` is the type of the names in `patterns`. */
export interface PatternPickerProps<Name extends string = string>
  extends
    StyleOverrides,
    Omit<HTMLAttributes<HTMLDivElement>, "children" | "defaultValue" | "onChange"> {
  /**
   * A game from `useLife`. The picker loads each chosen pattern into the game, and marks the
   * pattern that is loaded.
   */
  life?: Life;
  /**
   * Options such as `edges` or `width` to use whenever the picker loads a pattern into `life`. By
   * default each pattern gets its own rule and board.
   */
  loadOptions?: Omit<LoadOptions, "pattern">;
  /**
   * The name of the selected pattern, or `null` for none. Use it with `onChange` to control the
   * selection yourself.
   */
  value?: PatternName | (string & {}) | null;
  /**
   * The name of the pattern that is selected at first. It is ignored if `value` or `life` is set.
   */
  defaultValue?: PatternName | (string & {});
  /** Called with the pattern's name and its list entry when the user chooses a pattern. */
  onChange?: (name: NotInferred<Name>, choice: PatternChoice) => void;
  /**
   * The patterns to offer: built-in names, patterns from the `/patterns` entry point, or your own
   * entries such as `{ name, pattern }`. Defaults to all built-in patterns.
   */
  patterns?: readonly (Name | PatternChoice<Name>)[];
  /**
   * Whether to show a search field and a filter by kind. Defaults to `true` if there are more than
   * 12 patterns.
   */
  searchable?: boolean;
  /**
   * Replaces any of the texts that are shown or read by screen readers, for example to translate
   * them.
   */
  labels?: Partial<PatternPickerLabels>;
}

/** Without `patterns`, a picker offers the built-in patterns, so `onChange` gets a `PatternName`. */
interface PatternPickerComponent extends Pick<
  ForwardRefExoticComponent<object>,
  "$$typeof" | "displayName"
> {
  <Name extends PatternName | (string & {}) = PatternName>(
    props: PatternPickerProps<Name> & RefAttributes<HTMLDivElement>,
  ): ReactElement;
}

const MAX_SHORT_LIST_LENGTH = 12;

/** Headings are left out if the groups would have fewer patterns than this on average. */
const MIN_GROUP_SIZE = 3;
const styleFor = (searchable: boolean) => ({
  display: "grid",
  gridTemplate: `${searchable ? "auto " : ""}minmax(0, 1fr) / minmax(0, 1fr)`,
});
function useLabels(overrides: PatternPickerProps["labels"]): PatternPickerLabels {
  return useMemo(() => {
    const kinds = resolveLabels(PICKER_LABELS.kinds, overrides?.kinds);
    return { ...resolveLabels(PICKER_LABELS, overrides), kinds };
  }, [overrides]);
}

function useChoices(patterns: PatternPickerProps["patterns"] = catalogue) {
  return useMemo(() => {
    const { value: choices = [], error } = attempt(() => toChoices(patterns));
    return { choices, kinds: [...new Set(choices.map(kindOf))], error };
  }, [patterns]);
}

function choiceOfLoaded(choices: readonly PatternChoice[], loaded?: Loaded | null) {
  const pattern = loaded?.options.pattern;
  const own = choices.find((choice) => sameContent(patternOf(choice), pattern));
  return own ?? (typeof pattern === "string" ? findChoice(choices, loaded?.name) : undefined);
}

/**
 * Filters the choices by kind, and groups them unless the groups are too small. The results of a
 * search are one list, with the best match first.
 */
function groupChoices(
  choices: readonly PatternChoice[],
  kinds: readonly string[],
  search: string,
  kind: string,
  labels: PatternPickerLabels,
  ownHeadings: PatternPickerLabels["kinds"] | undefined,
): ChoiceGroup[] {
  const ofKind = choices.filter((choice) => !kinds.includes(kind) || kindOf(choice) === kind);
  const getWords = (choice: PatternChoice) =>
    `${ownHeadings?.[kindOf(choice)] ?? ""} ${labels.title(choice)}`;
  const isSearching = /\S/.test(search);
  const found = isSearching ? searchChoices(ofKind, search, getWords) : ofKind;
  const hasOwnKinds = kinds.some((each) => !(each in PICKER_LABELS.kinds));
  const isSparse = kinds.length > 1 && choices.length < MIN_GROUP_SIZE * kinds.length;
  if (isSearching || (isSparse && !hasOwnKinds && !kinds.includes(kind)))
    return found.length ? [{ choices: found }] : [];
  return kinds
    .map((each) => ({
      heading: labels.kinds[each] ?? each,
      choices: found.filter((choice) => kindOf(choice) === each),
    }))
    .filter((group) => group.choices.length);
}

/**
 * Lets users choose one pattern from a list of thumbnails, grouped by kind.
 *
 * @example <PatternPicker life={life} patterns={["glider", "pulsar", "acorn"]} />
 */
export const PatternPicker = withLife(
  "optional",
  forwardRef<HTMLDivElement, PatternPickerProps>(function PatternPicker(props, ref) {
    const { life, loadOptions, value, defaultValue, onChange, patterns, ...rest } = props;
    const {
      searchable: givenSearchable,
      labels: overrides,
      classNames,
      unstyled,
      ...others
    } = rest;
    const styling = useStable({ classNames, unstyled }, sameContent);
    const [ownValue, setOwnValue] = useState(defaultValue);
    const [search, setSearch] = useState("");
    const [kind, setKind] = useState("");

    const labels = useLabels(overrides);
    const { choices, kinds, error } = useChoices(patterns);
    const ownHeadings = overrides?.kinds;
    const groups = useMemo(
      () => groupChoices(choices, kinds, search, kind, labels, ownHeadings),
      [choices, kinds, search, kind, labels, ownHeadings],
    );

    const loaded = life?.loaded;
    const chosen = useMemo(
      () =>
        value === undefined && loaded !== undefined
          ? choiceOfLoaded(choices, loaded)
          : findChoice(choices, value === undefined ? ownValue : value),
      [choices, value, ownValue, loaded],
    );

    const getChoose = useLatest((choice: PatternChoice) => {
      setOwnValue(choice.name);
      life?.load({ ...loadOptions, pattern: patternOf(choice) });
      if (onChange) onChange(choice.name, choice);
    });
    const choose = useCallback((choice: PatternChoice) => getChoose()(choice), [getChoose]);

    const isLong = choices.length > MAX_SHORT_LIST_LENGTH;
    const searchable = givenSearchable ?? isLong;
    const [naming, attributes] = splitNaming(others, labels.patterns);

    if (error) return <ErrorMessage styling={styling}>{labels.error(error)}</ErrorMessage>;
    return (
      <div {...attributes} ref={ref} {...getRootProps(styling, others, styleFor(searchable))}>
        {searchable && (
          <div {...getPartProps(styling, "toolbar", { ...ROW, padding: "0 2px 8px" })}>
            <input
              type="search"
              aria-label={labels.search}
              placeholder={labels.search}
              value={search}
              onKeyDown={preventSubmit}
              onChange={(event) => setSearch(event.target.value)}
              {...getPartProps(styling, "input", { ...FIELD, flex: "3 1 8em", width: 0 })}
            />
            <select
              aria-label={labels.filter}
              value={kind}
              onChange={(event) => setKind(event.target.value)}
              {...getPartProps(styling, "select", { ...FIELD, flex: "1 1 7em", width: 0 })}
            >
              {["", ...kinds].map((each) => (
                <option key={each} value={each} style={getOptionStyle(styling)}>
                  {each ? (labels.kinds[each] ?? each) : labels.allKinds}
                </option>
              ))}
            </select>
          </div>
        )}
        {groups.length > 0 && (
          <ChoiceList
            groups={groups}
            chosen={chosen}
            labels={labels}
            styling={styling}
            {...naming}
            capped={isLong && others.style?.maxHeight === undefined}
            onChoose={choose}
          />
        )}
        {/* Screen readers announce a live region only if it existed before its text changed. */}
        {(searchable || !groups.length) && (
          <div role="status" {...getPartProps(styling, "status")}>
            {!groups.length && labels.noMatch}
          </div>
        )}
      </div>
    );
  }),
) as PatternPickerComponent;
