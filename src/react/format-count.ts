import { LifeError, quote } from "../core/errors.js";

const formats = new Map<string, Intl.NumberFormat>();

/**
 * A count with separators, and "≈" where it is too large to be exact. The locale is never the
 * machine's own, which may differ between server and browser.
 */
export function formatCount(count: number, locale = "en-US"): string {
  if (count > Number.MAX_SAFE_INTEGER)
    return `≈${count.toLocaleString(locale, { maximumSignificantDigits: 12 })}`;
  if (!formats.has(locale)) formats.set(locale, new Intl.NumberFormat(locale));
  return formats.get(locale)!.format(count);
}

/** What is wrong with a `locale` prop, if anything. */
export function validateLocale(locale?: string): LifeError | undefined {
  try {
    formatCount(0, locale);
  } catch {
    return new LifeError(
      "invalid-option",
      `locale must be a language tag such as "en-US", not ${quote(locale)}.`,
    );
  }
}

/** For an element with a formatted number. Server and browser may differ on a locale, as on de-CH. */
export const LOCALE_TEXT = { suppressHydrationWarning: true };
