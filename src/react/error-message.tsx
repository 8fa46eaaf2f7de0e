import { useEffect, useRef } from "react";
import type { LifeError } from "../core/errors.js";
import { RADIUS } from "../view/theme.js";
import { useLatest } from "./hooks/use-latest.js";
import { BARE_BUTTON, Icon } from "./icon.js";
import { getPartProps, isRestyled, type Styling } from "./style-overrides.js";

const STYLE = {
  display: "block",
  margin: "0.5em 0",
  padding: "0.6em 0.9em",
  border: "1px solid var(--life-error, #e5484d)",
  borderRadius: RADIUS,
  overflowWrap: "anywhere",
} as const;

// The button extends into the message's padding, so that it is large enough for a finger.
const BUTTON_STYLE = {
  ...BARE_BUTTON,
  float: "inline-end",
  margin: "calc(0.75em - 22px) -0.9em",
  marginInlineStart: 0,
  padding: 14,
  font: "inherit",
} as const;

const CROSS = "M4 4l8 8m0-8l-8 8";

/** The props that decide how a component reports errors. */
export interface ErrorProps {
  /**
   * Whether the component shows its errors on the page. Set it to `false` to show them yourself
   * with `onError`. Defaults to `true`.
   */
  showErrors?: boolean;
  /** Called once with each new `LifeError`, such as a bad prop or an unknown pattern. */
  onError?: (error: LifeError) => void;
}

interface ErrorMessageProps {
  children: string;
  styling?: Styling;
  /** Adds a close button, with `label` as its accessible name. */
  close?: { label: string; onClose(): void };
}

export function ErrorMessage({ children, styling = {}, close }: ErrorMessageProps) {
  return (
    // A translator replaces the text node, so React must not update it or insert anything before it.
    <span key={`${!close} ${children}`} role="alert" {...getPartProps(styling, "error", STYLE)}>
      {close && (
        <button
          type="button"
          aria-label={close.label}
          style={isRestyled(styling, "error") ? undefined : BUTTON_STYLE}
          onClick={(event) => {
            // The board's `onClick` prop should not fire for clicks on this button.
            event.stopPropagation();
            close.onClose();
          }}
        >
          <Icon path={CROSS} replacement={styling.icons?.dismiss} />
        </button>
      )}
      {children}
    </span>
  );
}

/**
 * Calls `onError` once for each error, however often effects run, and returns the error to show.
 * `badProp` takes priority over `other`. It is a new object in each render, so it is compared by
 * its message.
 */
export function useErrorReport(
  badProp: LifeError | undefined,
  other: LifeError | null | undefined,
  onError?: (error: LifeError) => void,
) {
  const error = badProp ?? other;
  const identity = badProp?.message ?? other ?? null;
  const reportedRef = useRef<typeof identity>(null);
  const getReport = useLatest(() => error && onError && onError(error));
  useEffect(() => {
    if (reportedRef.current === identity) return;
    reportedRef.current = identity;
    getReport()();
  }, [identity, getReport]);
  return error;
}
