import { fail, quote } from "../core/errors.js";

/**
 * Checks a color that will be written into CSS. Browsers ignore a value that is no color, so this
 * rejects only text that could end the declaration or fetch something.
 */
export function checkColor(color: string): void {
  const isPlain = typeof color === "string" && !/[^\p{L}\d\s#%(),./*+_-]|\/\*|url\(/iu.test(color);
  let depth = 0;
  const staysOpen = (sign: string) => (depth += sign === "(" ? 1 : sign === ")" ? -1 : 0) >= 0;
  if (!isPlain || ![...color].every(staysOpen) || depth)
    fail("invalid-option", `color must be a CSS color, not ${quote(color)}.`);
}
