import { LifeError, quote } from "../core/errors.js";
import { formatCount } from "./format-count.js";

/** What is wrong with a `locale` prop, if anything. */
export function localeFault(locale?: string): LifeError | undefined {
  try {
    formatCount(0, locale);
  } catch {
    return new LifeError(
      "invalid-option",
      `locale must be a language tag such as "en-US", not ${quote(locale)}.`,
    );
  }
}
