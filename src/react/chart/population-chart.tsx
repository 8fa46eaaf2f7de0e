"use client";
import { forwardRef, type ReactNode, type SVGAttributes } from "react";
import { resolveLabels } from "../../core/resolve-labels.js";
import { axisOver, writeTicks } from "../../view/chart/axis.js";
import { highestOf, lowestOf, stretchesOf } from "../../view/chart/series.js";
import type { Sample, Series } from "../../view/chart/series.js";
import { round } from "../../view/paths.js";
import { ErrorMessage } from "../error-message.js";
import { formatCount, LOCALE_TEXT, validateLocale } from "../format-count.js";
import { useColors } from "../hooks/use-media-query.js";
import { getRootProps, isRestyled, type StyleOverrides } from "../style-overrides.js";
import type { Life } from "../use-life.js";
import { withLife } from "../with-life.js";
import { useSeries } from "./use-series.js";

/** The facts for the chart's text alternative. The numbers are already formatted for the locale. */
interface ChartSummary {
  /** The first generation in the chart. */
  from: string;
  /** The current generation. */
  to: string;
  /** The current number of live cells. */
  now: string;
  /** The lowest number of live cells in the chart. */
  lowest: string;
  /** The highest number of live cells in the chart. */
  highest: string;
  /**
   * Whether some generations were skipped. If so, the true extremes may be missing from the chart.
   */
  sampled: boolean;
}

/** The texts of `PopulationChart`. Pass any of them in its `labels` prop. */
export interface PopulationChartLabels {
  /** The title of the horizontal axis. Defaults to `"Generation"`. */
  generation: string;
  /** The title of the vertical axis. Defaults to `"Population"`. */
  population: string;
  /**
   * The note after the vertical axis's title when some generations were skipped. Defaults to
   * `"sampled"`.
   */
  sampled: string;
  /** Returns the chart's text alternative. */
  chart(summary: ChartSummary): string;
}

const CHART_LABELS: PopulationChartLabels = {
  generation: "Generation",
  population: "Population",
  sampled: "sampled",
  chart: ({ from, to, now, lowest, highest, sampled }) =>
    from === to
      ? `Population chart: ${now} at generation ${to}`
      : `Population chart, generations ${from} to ${to}${sampled ? ", sampled" : ""}: now ${now}, lowest ${lowest}, highest ${highest}`,
};

/** The props of {@link PopulationChart}. */
export interface PopulationChartProps
  extends StyleOverrides, Omit<SVGAttributes<SVGSVGElement>, "children"> {
  /** The game to plot, from `useLife`. */
  life: Life;
  /**
   * The height of the chart, including its labels, in pixels or as a CSS length. The chart is as
   * wide as its container. Defaults to 160.
   */
  height?: number | string;
  /**
   * The language tag that numbers are formatted for, such as `"de-DE"`. Defaults to `"en-US"` and
   * not to the browser's language, so that the server and the browser render the same text.
   */
  locale?: string;
  /**
   * Replaces any of the texts that are shown or read by screen readers, for example to translate
   * them.
   */
  labels?: Partial<PopulationChartLabels>;
}

/** The horizontal axis always spans at least this many generations. */
const MIN_AXIS_GENERATIONS = 20;
/** If a label on the horizontal axis has more characters, only the first and last are shown. */
const MAX_TICK_LENGTH = 6;

// The plot fills the content box, and the labels are in the padding. The plot can therefore stretch
// to any width while the text keeps its size, and nothing has to be measured.
const STYLE = {
  display: "block",
  boxSizing: "border-box",
  overflow: "visible",
  paddingTop: "2.4em",
  paddingRight: "1.6em",
  paddingBottom: "3em",
  direction: "ltr",
  fontSize: "0.8em",
  fontVariantNumeric: "tabular-nums",
} as const;

/**
 * Plots the number of live cells in each generation since the game was last loaded. The chart keeps
 * at most 400 points, which always include the highest and the lowest.
 *
 * @example <PopulationChart life={life} />
 */
export const PopulationChart = withLife(
  "required",
  forwardRef<SVGSVGElement, PopulationChartProps>(function PopulationChart(
    { life, height = 160, locale, labels: overrides, classNames, unstyled, ...attributes },
    ref,
  ) {
    const labels = resolveLabels(CHART_LABELS, overrides);
    const styling = { classNames, unstyled };
    const { alive } = useColors();
    const { series, sampled } = useSeries(life);
    const badLocale = validateLocale(locale);
    if (badLocale) return <ErrorMessage styling={styling}>{badLocale.message}</ErrorMessage>;
    const [from, highest] = [series[0].generation, highestOf(series).population];

    const across = axisOver(from, Math.max(life.generation, from + MIN_AXIS_GENERATIONS), 5);
    const up = axisOver(0, highest, 4);
    const xOf = (generation: number) => round(across.percentOf(generation));
    const yOf = (population: number) => round(100 - up.percentOf(population));

    const [xTexts, yTexts] = [writeTicks(across.ticks, locale), writeTicks(up.ticks, locale)];
    const crowded = xTexts.some((text) => text.length > MAX_TICK_LENGTH);
    const gutter = `${round(0.65 * Math.max(3, ...yTexts.map((text) => text.length)) + 0.6)}em`;
    const summary = labels.chart({
      from: formatCount(from, locale),
      to: formatCount(life.generation, locale),
      now: formatCount(life.population, locale),
      lowest: formatCount(lowestOf(series).population, locale),
      highest: formatCount(highest, locale),
      sampled,
    });

    return (
      <svg
        role="img"
        {...LOCALE_TEXT}
        aria-label={summary}
        width="100%"
        height={height}
        fill="currentColor"
        {...attributes}
        ref={ref}
        {...getRootProps(styling, attributes, { ...STYLE, paddingLeft: gutter })}
      >
        <Plot inset={isRestyled(styling, "root")}>
          <text
            {...LOCALE_TEXT}
            dx={`-${gutter}`}
            dy="-1.3em"
            fontWeight={600}
            className={classNames?.label}
          >
            {labels.population}
            {sampled && (
              <tspan dx="0.6em" fontWeight={400} opacity={0.75}>
                {labels.sampled}
              </tspan>
            )}
          </text>
          {up.ticks.map((tick, index) => (
            <svg key={index} y={`${yOf(tick)}%`} overflow="visible">
              <line x2="100%" stroke="currentColor" opacity={index ? 0.12 : 0.45} />
              <text
                {...LOCALE_TEXT}
                dx="-0.6em"
                dy="0.35em"
                textAnchor="end"
                opacity={0.75}
                className={classNames?.value}
              >
                {yTexts[index]}
              </text>
            </svg>
          ))}
          {across.ticks.map((tick, index, { length }) => {
            const end = index === 0 ? "start" : index === length - 1 ? "end" : undefined;
            return (
              <svg key={index} x={`${xOf(tick)}%`} y="100%" overflow="visible">
                <line y2={4} stroke="currentColor" opacity={0.45} />
                <text
                  {...LOCALE_TEXT}
                  dy="1.4em"
                  className={classNames?.value}
                  textAnchor={crowded ? end : "middle"}
                  opacity={0.75}
                >
                  {crowded && !end ? "" : xTexts[index]}
                </text>
              </svg>
            );
          })}
          <text
            x="100%"
            y="100%"
            dy="2.7em"
            textAnchor="end"
            fontWeight={600}
            className={classNames?.label}
          >
            {labels.generation}
          </text>
          <Curve series={series} color={alive} xOf={xOf} yOf={yOf} />
          <circle
            cx={`${xOf(life.generation)}%`}
            cy={`${yOf(life.population)}%`}
            r={3}
            fill={alive}
          />
        </Plot>
      </svg>
    );
  }),
);

/** A restyled root has no padding, so `inset` makes room for the labels with SVG attributes. */
function Plot({ inset, children }: { inset: boolean; children: ReactNode }) {
  if (!inset) return children;
  return (
    <svg x="14%" y="20%" width="80%" height="55%" fontSize="0.8em" overflow="visible">
      {children}
    </svg>
  );
}

interface CurveProps {
  series: Series;
  color: string;
  /** Returns a position as a percentage of the plot's width, from the left. */
  xOf(generation: number): number;
  /** Returns a position as a percentage of the plot's height, from the top. */
  yOf(population: number): number;
}

const LINE = {
  strokeWidth: 1.5,
  strokeLinecap: "round",
  strokeLinejoin: "round",
  vectorEffect: "non-scaling-stroke",
} as const;

/** Draws a shaded line where the population is known, and a dotted line across each jump. */
function Curve({ series, color, xOf, yOf }: CurveProps) {
  const through = (samples: readonly Sample[]) =>
    `M${samples.map((each) => `${xOf(each.generation)} ${yOf(each.population)}`).join(" ")}`;
  const stretches = stretchesOf(series);
  const areas = stretches.map((each) => `${through(each)}V100H${xOf(each[0].generation)}z`);
  const jumps = stretches
    .slice(1)
    .map((next, index) => through([stretches[index]!.at(-1)!, next[0]]));
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible" fill="none">
      <path d={areas.join("")} fill={color} opacity={0.14} />
      <path d={stretches.map(through).join("")} stroke={color} {...LINE} />
      {jumps.length > 0 && (
        <path d={jumps.join("")} stroke={color} strokeDasharray="0 4" {...LINE} />
      )}
    </svg>
  );
}
