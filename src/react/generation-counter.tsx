"use client";
import { forwardRef, type HTMLAttributes } from "react";
import { resolveLabels } from "../core/resolve-labels.js";
import { ErrorMessage } from "./error-message.js";
import { formatCount, LOCALE_TEXT, validateLocale } from "./format-count.js";
import { getPartProps, getRootProps, type StyleOverrides } from "./style-overrides.js";
import type { Life } from "./use-life.js";
import { withLife } from "./with-life.js";

/** The texts of `GenerationCounter`. Pass any of them in its `labels` prop. */
export interface GenerationCounterLabels {
  /** The text before the generation number. Defaults to `"Generation"`. */
  generation: string;
  /** The text before the number of live cells. Defaults to `"Population"`. */
  population: string;
}

interface Common extends StyleOverrides, Omit<HTMLAttributes<HTMLSpanElement>, "children"> {
  /**
   * Whether to show the number of live cells. Defaults to `true` if the `population` prop is set,
   * and to `false` otherwise.
   */
  showPopulation?: boolean;
  /**
   * The language tag that numbers are formatted for, such as `"de-DE"`. Defaults to `"en-US"` and
   * not to the browser's language, so that the server and the browser render the same text.
   */
  locale?: string;
  /** Replaces the texts before the numbers, for example to translate them. */
  labels?: Partial<GenerationCounterLabels>;
}

interface OfLife {
  /** The game whose numbers to show, from `useLife`. Pass either `life` or `generation`. */
  life: Life;
  generation?: never;
  population?: never;
}

interface OfNumbers {
  /** The game whose numbers to show, from `useLife`. Pass either `life` or `generation`. */
  life?: undefined;
  /** The generation number to show. It is required if there is no `life`. */
  generation: number;
  /** The number of live cells to show, if there is no `life`. */
  population?: number;
}

/** The props of {@link GenerationCounter}. Pass either `life` or the numbers to show. */
export type GenerationCounterProps = Common & (OfLife | OfNumbers);

const LABELS: GenerationCounterLabels = { generation: "Generation", population: "Population" };

// On a right-to-left page, English labels would otherwise pair up with the wrong numbers.
const LABEL_STYLE = { whiteSpace: "nowrap", unicodeBidi: "isolate" } as const;

// Equal-width digits and room for "99,999" keep the text after the number from moving.
const NUMBER_STYLE = {
  display: "inline-block",
  minWidth: "6ch",
  marginInlineEnd: "0.5ch",
  fontVariantNumeric: "tabular-nums",
};

/**
 * Shows the generation number and, optionally, the number of live cells. With `life`, screen
 * readers announce changes while the game is paused, but not while it plays.
 *
 * @example <GenerationCounter life={life} showPopulation />
 */
export const GenerationCounter = withLife(
  "optional",
  forwardRef<HTMLSpanElement, GenerationCounterProps>(function GenerationCounter(
    {
      life,
      generation,
      population,
      showPopulation,
      locale,
      labels: overrides,
      classNames,
      unstyled,
      ...attributes
    },
    ref,
  ) {
    const styling = { classNames, unstyled };
    const badLocale = validateLocale(locale);
    if (badLocale) return <ErrorMessage styling={styling}>{badLocale.message}</ErrorMessage>;
    const labels = resolveLabels(LABELS, overrides);
    const hasPopulation = showPopulation ?? population !== undefined;
    // The keys replace an element whose text changes, because a translator replaces its text nodes.
    const count = (label: string, value = 0) => (
      <span key={label} {...getPartProps(styling, "label", LABEL_STYLE)}>
        {label}{" "}
        <b {...LOCALE_TEXT} {...getPartProps(styling, "value", NUMBER_STYLE)}>
          {formatCount(value, locale)}
        </b>
      </span>
    );
    return (
      <span
        key={`${hasPopulation}`}
        aria-live={life && !life.running ? "polite" : "off"}
        aria-atomic
        role={attributes["aria-label"] || attributes["aria-labelledby"] ? "group" : undefined}
        {...attributes}
        {...getRootProps(styling, attributes)}
        ref={ref}
      >
        {count(labels.generation, generation ?? life?.generation)}
        {hasPopulation && <> {count(labels.population, population ?? life?.population)}</>}
      </span>
    );
  }),
);
