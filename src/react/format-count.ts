import { LifeError, quote } from "../core/errors.js";

const formats = new Map<string, Intl.NumberFormat>();

/**
 * Formats a number with separators, and with "≈" if it is too large to be exact. The default locale
 * is fixed, because the system's may differ between the server and the browser.
 */
export function formatCount(count: number, locale = "en-US"): string {
  if (count > Number.MAX_SAFE_INTEGER)
    return `≈${count.toLocaleString(locale, { maximumSignificantDigits: 12 })}`;
  if (!formats.has(locale)) formats.set(locale, new Intl.NumberFormat(locale));
  return formats.get(locale)!.format(count);
}

/** Returns an error if `locale` is not a valid language tag. */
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

/**
 * Props for an element that contains a formatted number. The server and the browser may format the
 * same locale differently, as happens with de-CH.
 */
export const LOCALE_TEXT = { suppressHydrationWarning: true };
