import { formatCount, LOCALE_TEXT } from "../format-count.js";
import { getPartProps } from "../style-overrides.js";
import { ROW, SLIDER } from "../styles.js";
import type { ControlProps } from "./control.js";

const SPEEDS = [0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 250, 500, 1000, 2000, 5000];

export function SpeedSlider({ life, labels, locale, styling }: ControlProps) {
  const notch = SPEEDS.findLastIndex((speed, index) => !index || speed <= life.speed);
  const written = life.speed === Infinity ? "∞" : formatCount(life.speed, locale);
  return (
    <label
      {...getPartProps(styling, "label", { ...ROW, flexWrap: "nowrap", marginInlineStart: 4 })}
    >
      {labels.speed}
      <input
        type="range"
        {...LOCALE_TEXT}
        min={0}
        max={SPEEDS.length - 1}
        value={notch}
        aria-label={labels.speed}
        aria-valuetext={labels.speedSpoken(written)}
        onChange={(event) => life.setSpeed(SPEEDS[Number(event.target.value)]!)}
        {...getPartProps(styling, "slider", { width: 104, ...SLIDER })}
      />
      <span
        aria-hidden
        {...LOCALE_TEXT}
        {...getPartProps(styling, "value", {
          minWidth: "6.5ch",
          fontVariantNumeric: "tabular-nums",
        })}
      >
        {labels.speedShown(written)}
      </span>
    </label>
  );
}
