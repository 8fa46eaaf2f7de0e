"use client";
import { forwardRef, type HTMLAttributes } from "react";
import { resolveLabels } from "../core/resolve-labels.js";
import { ErrorMessage } from "./error-message.js";
import { formatCount, LOCALE_TEXT, validateLocale } from "./format-count.js";
import { getPartProps, getRootProps, type StyleOverrides } from "./style-overrides.js";
import type { Life } from "./use-life.js";

/** The words of `GenerationCounter`. */
export interface GenerationCounterLabels {
  generation: string;
  population: string;
}

interface Common extends StyleOverrides, Omit<HTMLAttributes<HTMLSpanElement>, "children"> {
  /** Whether to show the number of live cells. The default is to show it if `population` is given. */
  showPopulation?: boolean;
  /** How numbers are written. The default is `"en-US"` everywhere, so server and browser agree. */
  locale?: string;
  /** Replaces any of the words that are shown. */
  labels?: Partial<GenerationCounterLabels>;
}

interface OfLife {
  /** A game from `useLife` to count for. */
  life: Life;
  generation?: never;
  population?: never;
}

interface OfNumbers {
  life?: undefined;
  /** The generation to show, without a `life`. */
  generation: number;
  /** The population to show, without a `life`. */
  population?: number;
}

/** The props of {@link GenerationCounter}: either a `life`, or the numbers themselves. */
export type GenerationCounterProps = Common & (OfLife | OfNumbers);

const LABELS: GenerationCounterLabels = { generation: "Generation", population: "Population" };

// Digits of one width, in room for "99,999", keep what follows from shifting.
const NUMBER_STYLE = {
  display: "inline-block",
  minWidth: "6ch",
  marginInlineEnd: "0.5ch",
  fontVariantNumeric: "tabular-nums",
};

/**
 * Shows the generation. Screen readers hear of steps while it is paused, and nothing while it plays.
 *
 * @example <GenerationCounter life={life} showPopulation />
 */
export const GenerationCounter = forwardRef<HTMLSpanElement, GenerationCounterProps>(
  function GenerationCounter(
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
    const count = (label: string, value = 0) => (
      <span {...getPartProps(styling, "label", { whiteSpace: "nowrap" })}>
        {label}{" "}
        <b {...LOCALE_TEXT} {...getPartProps(styling, "value", NUMBER_STYLE)}>
          {formatCount(value, locale)}
        </b>
      </span>
    );
    return (
      <span
        aria-live={life && !life.running ? "polite" : "off"}
        aria-atomic
        role={attributes["aria-label"] || attributes["aria-labelledby"] ? "group" : undefined}
        {...attributes}
        {...getRootProps(styling, attributes)}
        ref={ref}
      >
        {count(labels.generation, generation ?? life?.generation)}
        {(showPopulation ?? population !== undefined) && (
          <> {count(labels.population, population ?? life?.population)}</>
        )}
      </span>
    );
  },
);
