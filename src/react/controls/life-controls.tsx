"use client";
import { forwardRef, type HTMLAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import { checkChoice, checkList } from "../../core/checks.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import { ErrorMessage } from "../error-message.js";
import { validateLocale } from "../format-count.js";
import type { IconProps } from "../icon.js";
import { getRootProps, type StyleOverrides } from "../style-overrides.js";
import { ROW } from "../styles.js";
import type { Life } from "../use-life.js";
import { withLife } from "../with-life.js";
import { ActionButton } from "./action-button.js";
import { CONTROL_NAMES, CONTROLS_LABELS, DEFAULT_CONTROLS } from "./control.js";
import type { ControlName, LifeControlsLabels } from "./control.js";
import { JumpForm } from "./jump-form.js";
import { SpeedSlider } from "./speed-slider.js";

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
   * The highest speed on the slider, in generations per second. Defaults to 5000. A pattern that
   * repeats itself on an infinite plane can play at 1,000,000 or more.
   */
  maxSpeed?: number;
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
export const LifeControls = withLife(
  "required",
  forwardRef<HTMLDivElement, LifeControlsProps>(function LifeControls(
    {
      life,
      controls = DEFAULT_CONTROLS,
      maxSpeed,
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
    const error = validateLocale(locale) ?? attempt(() => checkList("controls", controls)).error;
    if (error) return <ErrorMessage styling={styling}>{error.message}</ErrorMessage>;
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
          const { error } = attempt(() =>
            checkChoice("Each item of controls", name, CONTROL_NAMES),
          );
          if (error)
            return (
              <ErrorMessage styling={styling} key={name}>
                {error.message}
              </ErrorMessage>
            );
          if (name === "speed") return <SpeedSlider key={name} maxSpeed={maxSpeed} {...shared} />;
          if (name === "jump") return <JumpForm key={name} {...shared} />;
          return <ActionButton key={name} name={name} {...shared} />;
        })}
      </div>
    );
  }),
);
