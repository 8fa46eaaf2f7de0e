import { quote } from "../../core/errors.js";
import { ErrorMessage } from "../error-message.js";
import { formatCount, LOCALE_TEXT } from "../format-count.js";
import { preventSubmit } from "../prevent-submit.js";
import { getPartProps } from "../style-overrides.js";
import { ROW, SLIDER } from "../styles.js";
import type { ControlProps } from "./control.js";

const SPEEDS = [
  0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 250, 500, 1000, 2000, 5000, 1e4, 3e4, 1e5, 3e5, 1e6,
];

export function SpeedSlider({
  life,
  labels,
  locale,
  styling,
  maxSpeed = 5000,
}: ControlProps & { maxSpeed?: number }) {
  if (typeof maxSpeed !== "number" || !(maxSpeed > 0))
    return (
      <ErrorMessage styling={styling}>
        {`maxSpeed must be more than 0 generations per second, not ${quote(maxSpeed)}.`}
      </ErrorMessage>
    );
  const speeds = [...SPEEDS.filter((speed) => speed < maxSpeed), maxSpeed];
  // The text has room for the longest number, so that the row does not move while the user drags.
  const textWidth = Math.max(...speeds.map((speed) => formatCount(speed).length)) + 1.5;
  const notch = speeds.findLastIndex((speed, index) => !index || speed <= life.speed);
  const written = life.speed === Infinity ? "∞" : formatCount(life.speed, locale);
  return (
    // A translator replaces the label's text node, so a new text needs a new element.
    <label
      key={labels.speed}
      {...getPartProps(styling, "label", { ...ROW, flexWrap: "nowrap", marginInlineStart: 4 })}
    >
      {labels.speed}
      <input
        type="range"
        {...LOCALE_TEXT}
        min={0}
        max={speeds.length - 1}
        value={notch}
        aria-label={labels.speed}
        aria-valuetext={labels.speedSpoken(written)}
        onKeyDown={preventSubmit}
        onChange={(event) => life.setSpeed(speeds[Number(event.target.value)]!)}
        {...getPartProps(styling, "slider", { width: 104, ...SLIDER })}
      />
      <span
        aria-hidden
        {...LOCALE_TEXT}
        {...getPartProps(styling, "value", {
          minWidth: `${textWidth}ch`,
          fontVariantNumeric: "tabular-nums",
          unicodeBidi: "plaintext",
        })}
      >
        {labels.speedShown(written)}
      </span>
    </label>
  );
}
