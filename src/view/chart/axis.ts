export interface ChartAxis {
  /** Round numbers at equal steps. The first and the last are the axis's ends. */
  readonly ticks: readonly number[];
  /** How far along the axis a value lies, from 0 to 100. */
  percentOf(value: number): number;
}

/** An axis that holds a range of whole numbers, in steps of 1, 2 or 5 times a power of ten. */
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

/** The ticks as text: short, as in "1.5M", unless that would round any of them. */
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
