"use client";
import { forwardRef, type HTMLAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import { checkChoice } from "../../core/checks.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import { ErrorMessage } from "../error-message.js";
import { validateLocale } from "../format-count.js";
import type { Life } from "../life.js";
import { getRootProps, type StyleOverrides } from "../style-overrides.js";
import { ROW } from "../styles.js";
import { ActionButton } from "./action-button.js";
import { CONTROL_NAMES, DEFAULT_CONTROLS, type ControlName } from "./control.js";
import { JumpForm } from "./jump-form.js";
import { CONTROLS_LABELS, type LifeControlsLabels } from "./labels.js";
import { SpeedSlider } from "./speed-slider.js";

/** The props of {@link LifeControls}. */
export interface LifeControlsProps
  extends StyleOverrides, Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  /** The game to control, from `useLife`. */
  life: Life;
  /** Which controls appear, in order. The default is all but `"rewind"`. */
  controls?: readonly ControlName[];
  /** How numbers are written. The default is `"en-US"` everywhere, so server and browser agree. */
  locale?: string;
  /** Replaces any of the words that are shown or spoken. */
  labels?: Partial<LifeControlsLabels>;
}

/**
 * Buttons to play, step, go back, reset and undo, a speed slider, and a way to any generation.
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
    ...attributes
  },
  ref,
) {
  const styling = { classNames, unstyled };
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
        const { error } = attempt(() => checkChoice("A control", name, CONTROL_NAMES));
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
