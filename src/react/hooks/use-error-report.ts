import { useEffect } from "react";
import type { LifeError } from "../../core/errors.js";
import { useLatest } from "./use-latest.js";

/**
 * The error to show, which is reported once. A bad prop comes first. Its error is made anew in each
 * render, so it is known by its message.
 */
export function useErrorReport(
  badProp: LifeError | undefined,
  other: LifeError | null,
  onError?: (error: LifeError) => void,
): LifeError | null {
  const error = badProp ?? other;
  const reportRef = useLatest(() => error && onError?.(error));
  const identity = badProp?.message ?? other;
  useEffect(() => void reportRef.current(), [identity, reportRef]);
  return error;
}
