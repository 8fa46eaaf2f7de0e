import { useEffect, useState } from "react";
import type { LifeError } from "../../core/errors.js";
import type { Lazy } from "../../core/lazy.js";

/** The milliseconds before a failed fetch is tried again. Each failure doubles them. */
const FIRST_DELAY = 1000;
const MAX_DELAY = 30_000;

/**
 * Fetches some code, and renders again when it has arrived. A failed fetch is tried again after a
 * while, and when the browser comes online. Returns its error for as long as that is true.
 */
export function useLazy(code: Lazy<unknown> | undefined): LifeError | null {
  const missing = code?.loaded ? undefined : code;
  const [outcome, setOutcome] = useState<{ code: Lazy<unknown>; error: LifeError | null }>();

  useEffect(() => {
    if (!missing) return;
    let wanted = true;
    let delay = FIRST_DELAY;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let firstError: LifeError | undefined;
    const fetchCode = () =>
      missing.load().then(
        () => wanted && setOutcome({ code: missing, error: null }),
        (error: LifeError) => {
          if (!wanted) return;
          // Keeping the first error means that `onError` hears of it once.
          setOutcome({ code: missing, error: (firstError ??= error) });
          clearTimeout(timer);
          timer = setTimeout(fetchCode, delay);
          delay = Math.min(2 * delay, MAX_DELAY);
        },
      );
    void fetchCode();
    globalThis.addEventListener?.("online", fetchCode);
    return () => {
      wanted = false;
      clearTimeout(timer);
      globalThis.removeEventListener?.("online", fetchCode);
    };
  }, [missing]);

  return outcome && outcome.code === missing ? outcome.error : null;
}
