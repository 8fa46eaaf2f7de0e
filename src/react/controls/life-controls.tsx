"use client";
import { forwardRef, useRef, type HTMLAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import { checkChoice } from "../../core/checks.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import { COLORS } from "../../view/theme.js";
import { Button } from "../button.js";
import { ErrorMessage } from "../error-message.js";
import { formatCount, LOCALE_TEXT, validateLocale } from "../format-count.js";
import type { IconProps } from "../icon.js";
import { getPartProps, getRootProps, type StyleOverrides } from "../style-overrides.js";
import { FIELD, ROW, SLIDER } from "../styles.js";
import type { Life } from "../use-life.js";
import { ActionButton } from "./action-button.js";
import { CONTROL_NAMES, CONTROLS_LABELS, DEFAULT_CONTROLS } from "./control.js";
import type { ControlName, ControlProps, LifeControlsLabels } from "./control.js";

/** The props of {@link LifeControls}. */
export interface LifeControlsProps
  extends StyleOverrides, IconProps, Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  /** The game to control, from `useLife`. */
  life: Life;
  /**
   * The controls to show, in order. Defaults to
   * `["play", "back", "step", "reset", "clear", "random", "undo", "redo", "speed", "jump"]`.
   * `"rewind"` is also available.
   */
  controls?: readonly ControlName[];
  /**
   * The language tag that numbers are formatted for, such as `"de-DE"`. Defaults to `"en-US"` and
   * not to the browser's language, so that the server and the browser render the same text.
   */
  locale?: string;
  /**
   * Replaces any of the texts that are shown or read by screen readers, for example to translate
   * them.
   */
  labels?: Partial<LifeControlsLabels>;
}

/**
 * Shows controls for a game from `useLife`: buttons to play, step, go back, reset and undo, a speed
 * slider, and a field for jumping to a generation.
 *
 * @example <LifeControls life={life} controls={["play", "step", "reset", "speed"]} />
 */
export const LifeControls = forwardRef<HTMLDivElement, LifeControlsProps>(function LifeControls(
  {
    life,
    controls = DEFAULT_CONTROLS,
    locale,
    labels: overrides,
    classNames,
    unstyled,
    icons,
    ...attributes
  },
  ref,
) {
  const styling = { classNames, unstyled, icons };
  const badLocale = validateLocale(locale);
  if (badLocale) return <ErrorMessage styling={styling}>{badLocale.message}</ErrorMessage>;
  const labels = resolveLabels(CONTROLS_LABELS, overrides);
  const shared = { life, labels, locale, styling };
  return (
    <div
      role="group"
      aria-label={labels.controls}
      {...attributes}
      ref={ref}
      {...getRootProps(styling, attributes, ROW)}
    >
      {controls.map((name) => {
        const { error } = attempt(() => checkChoice("Each item of controls", name, CONTROL_NAMES));
        if (error)
          return (
            <ErrorMessage styling={styling} key={name}>
              {error.message}
            </ErrorMessage>
          );
        if (name === "speed") return <SpeedSlider key={name} {...shared} />;
        if (name === "jump") return <JumpForm key={name} {...shared} />;
        return <ActionButton key={name} name={name} {...shared} />;
      })}
    </div>
  );
});

const SPEEDS = [0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 250, 500, 1000, 2000, 5000];

function SpeedSlider({ life, labels, locale, styling }: ControlProps) {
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

/** Parses "5000", "1e9", or digits in groups of three such as "5,000". Returns `NaN` otherwise. */
function readGeneration(typed: string): number {
  const text = typed.trim();
  if (/^\d{1,3}([\s,.'’_]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  return /^\d+((\.\d+)?e\+?\d+)?$/i.test(text) ? Number(text) : NaN;
}

// The width is fixed, so that the row does not wrap during a jump and Cancel appears where Go was.
const JUMP_STYLE = {
  ...ROW,
  position: "relative",
  flexWrap: "nowrap",
  width: "14.5em",
  maxWidth: "100%",
} as const;
const PROGRESS_STYLE = {
  position: "absolute",
  inset: "100% 0 auto",
  width: "100%",
  height: 8,
  accentColor: COLORS.alive,
} as const;

/**
 * The field and button for a jump. They use no `<form>`, so that they can be inside the app's form.
 */
function JumpForm({ life, labels, styling }: ControlProps) {
  const fieldRef = useRef<HTMLInputElement>(null);

  function go() {
    const field = fieldRef.current!;
    const generation = readGeneration(field.value);
    field.setCustomValidity(Number.isInteger(generation) ? "" : labels.badGeneration);
    if (field.reportValidity()) void life.jumpTo(generation);
  }

  return (
    <span {...getPartProps(styling, "group", JUMP_STYLE)}>
      <input
        ref={fieldRef}
        form=""
        inputMode="numeric"
        autoComplete="off"
        aria-label={labels.goTo}
        placeholder={labels.goTo}
        {...getPartProps(styling, "input", { ...FIELD, flex: 1, minWidth: 0 })}
        onChange={(event) => event.target.setCustomValidity("")}
        onKeyDown={(event) => event.key === "Enter" && go()}
      />
      <Button
        styling={styling}
        action={life.jumping ? "cancel" : "go"}
        label={life.jumping ? labels.cancel : labels.go}
        // The first click swaps Go and Cancel, so the second click of a double click is ignored.
        onClick={({ detail }) => detail < 2 && (life.jumping ? life.cancelJump() : go())}
      />
      {life.jumping && (
        <progress
          aria-label={labels.jumpProgress}
          value={life.jumping.progress}
          {...getPartProps(styling, "progress", PROGRESS_STYLE)}
        />
      )}
    </span>
  );
}
