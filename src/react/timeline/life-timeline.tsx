"use client";
import { forwardRef, useState, type HTMLAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import { checkInteger } from "../../core/checks.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import { ErrorMessage } from "../error-message.js";
import { formatCount, LOCALE_TEXT, validateLocale } from "../format-count.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { preventSubmit } from "../prevent-submit.js";
import { splitNaming } from "../split-props.js";
import { getPartProps, getRootProps, type StyleOverrides } from "../style-overrides.js";
import { ROW, SLIDER } from "../styles.js";
import type { Life } from "../use-life.js";
import { withLife } from "../with-life.js";

/** The texts of `LifeTimeline`. Pass any of them in its `labels` prop. */
export interface LifeTimelineLabels {
  /** The accessible name of the slider. Defaults to `"Timeline"`. */
  timeline: string;
  /**
   * Returns the slider's value as screen readers announce it, such as "Generation 5 of 100". The
   * numbers are already formatted.
   */
  position(generation: string, last: string): string;
}

/** The props of {@link LifeTimeline}. */
export interface LifeTimelineProps
  extends StyleOverrides, Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  /** The game to move through, from `useLife`. */
  life: Life;
  /**
   * The generation at the end of the slider. Defaults to the game's `loop`. Without a loop, the
   * slider spans 100 generations and grows when the game goes further.
   */
  max?: number;
  /**
   * The language tag that numbers are formatted for, such as `"de-DE"`. Defaults to `"en-US"` and
   * not to the browser's language, so that the server and the browser render the same text.
   */
  locale?: string;
  /** Replaces any of the texts that screen readers read, for example to translate them. */
  labels?: Partial<LifeTimelineLabels>;
}

const LABELS: LifeTimelineLabels = {
  timeline: "Timeline",
  position: (generation, last) => `Generation ${generation} of ${last}`,
};

const MIN_GENERATIONS = 100;

/**
 * Shows a slider that moves a game through the generations since its last load or edit. Moving the
 * slider pauses the game.
 *
 * @example <LifeTimeline life={life} max={200} />
 */
export const LifeTimeline = withLife(
  "required",
  forwardRef<HTMLDivElement, LifeTimelineProps>(function LifeTimeline(
    { life, max: givenMax, locale, labels: overrides, classNames, unstyled, ...rest },
    ref,
  ) {
    const max = givenMax === undefined ? life.loop : givenMax;
    const styling = { classNames, unstyled };
    const labels = resolveLabels(LABELS, overrides);
    const [naming, attributes] = splitNaming(rest, labels.timeline);
    const first = life.origin.generation;
    const present = life.jumping?.generation ?? life.generation;
    const furthest = useFurthest(life);
    // During playback, the announced value stays at the generation when the slider was focused.
    // Otherwise screen readers would announce every generation.
    const [atFocus, setAtFocus] = useState<number>();

    const error = validateLocale(locale) ?? attempt(() => checkInteger("max", max ?? 0)).error;
    if (error) return <ErrorMessage styling={styling}>{error.message}</ErrorMessage>;
    const last = Math.max(first, max ?? Math.max(furthest, first + MIN_GENERATIONS));
    const spoken = life.running ? (atFocus ?? present) : present;
    return (
      <div
        {...attributes}
        ref={ref}
        {...getRootProps(styling, attributes, { ...ROW, flexWrap: "nowrap", gap: 10 })}
      >
        <input
          type="range"
          {...naming}
          {...LOCALE_TEXT}
          min={first}
          max={last}
          value={present}
          aria-valuetext={labels.position(formatCount(spoken, locale), formatCount(last, locale))}
          // The game pauses on press, because a moving thumb is hard to drag.
          onPointerDown={life.pause}
          onChange={({ target }) => (life.seek ?? life.jumpTo)(Number(target.value))}
          onKeyDown={preventSubmit}
          onFocus={() => setAtFocus(present)}
          onBlur={() => setAtFocus(undefined)}
          {...getPartProps(styling, "slider", { ...SLIDER, flex: 1, minWidth: 0 })}
        />
        <span
          aria-hidden
          {...LOCALE_TEXT}
          {...getPartProps(styling, "value", {
            minWidth: `${formatCount(last, locale).length}ch`,
            textAlign: "end",
            fontVariantNumeric: "tabular-nums",
          })}
        >
          {formatCount(present, locale)}
        </span>
      </div>
    );
  }),
);

/** Returns the highest generation that the game has reached since the last load or edit. */
function useFurthest({ origin, generation }: Life): number {
  return useDerivedState({ origin, generation }, (last) =>
    origin !== last.origin || generation > last.generation ? { origin, generation } : last,
  )[0].generation;
}
