export interface ChartAxis {
  /** Evenly spaced round numbers. The first and last are the ends of the axis. */
  readonly ticks: readonly number[];
  /** Returns the position of a value on the axis, from 0 to 100. */
  percentOf(value: number): number;
}

/** Returns an axis that covers a range of integers, in steps of 1, 2 or 5 times a power of ten. */
export function axisOver(min: number, max: number, maxSteps: number): ChartAxis {
  const stepsOf = (step: number) => Math.ceil(max / step) - Math.floor(min / step);
  const power = 10 ** Math.max(0, Math.floor(Math.log10((max - min) / maxSteps)));
  const step = [1, 2, 5, 10, 20]
    .map((times) => times * power)
    .find((each) => stepsOf(each) <= maxSteps)!;
  const [first, steps] = [Math.floor(min / step), Math.max(1, stepsOf(step))];
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    percentOf: (value) => (100 * (value - first * step)) / (steps * step),
  };
}

const formats = new Map<string, Intl.NumberFormat>();

/** Formats ticks as text. The compact form, such as "1.5M", is used only if it rounds no tick. */
export function writeTicks(ticks: readonly number[], locale = "en-US"): string[] {
  const largest = ticks.at(-1)!;
  const exact = ticks.every(
    (tick) => tick.toPrecision(15) === (+tick.toPrecision(3)).toPrecision(15),
  );
  const notation = !exact || largest < 1e4 ? "standard" : largest < 1e15 ? "compact" : "scientific";
  const key = `${locale} ${notation}`;
  if (!formats.has(key)) {
    formats.set(key, new Intl.NumberFormat(locale, { notation, maximumFractionDigits: 2 }));
  }
  return ticks.map((tick) => (tick ? formats.get(key)!.format(tick) : "0"));
}
