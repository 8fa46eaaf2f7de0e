import { useEffect, useRef } from "react";
import type { LifeError } from "../../core/errors.js";

/**
 * Tells `onError` of an error once, however often effects run. A bad prop's error is made anew in
 * each render, so it is known by its message. Returns the error to show: a bad prop comes first.
 */
export function useErrorReport(
  badProp: LifeError | undefined,
  other: LifeError | null,
  onError?: (error: LifeError) => void,
): LifeError | null {
  const error = badProp ?? other;
  const identity = badProp?.message ?? other;
  const reportedRef = useRef<typeof identity>(null);
  useEffect(() => {
    if (reportedRef.current === identity) return;
    reportedRef.current = identity;
    if (error) onError?.(error);
  });
  return error;
}
