/**
 * The kind of problem that a {@link LifeError} reports. Later releases may add codes.
 *
 * - `"invalid-option"`: an option or argument has a wrong type or value.
 * - `"unknown-pattern"`: no built-in pattern has the given name.
 * - `"invalid-pattern"`: a pattern cannot be read, or cannot be written in the chosen format.
 * - `"invalid-rule"`: a rule cannot be read.
 * - `"unsupported-rule"`: a rule is not supported, or not with these edges or this operation.
 * - `"does-not-fit"`: the board is too small for the pattern or the rule.
 * - `"too-large"`: a size or an amount of work is over a limit.
 * - `"invalid-link"`: a share string is damaged, or comes from a later release.
 * - `"out-of-memory"`: no more memory could be allocated.
 * - `"not-loaded"`: code that loads on demand is not available.
 */
export type LifeErrorCode =
  | "invalid-option"
  | "unknown-pattern"
  | "invalid-pattern"
  | "invalid-rule"
  | "unsupported-rule"
  | "does-not-fit"
  | "too-large"
  | "invalid-link"
  | "out-of-memory"
  | "not-loaded";

/**
 * The error that the library throws for bad input. Its `message` says what was wrong and what to
 * do. In code, test its `code`.
 *
 * @example
 * try {
 *   parsePattern(text);
 * } catch (error) {
 *   if (!(error instanceof LifeError)) throw error;
 *   setMessage(error.message);
 * }
 */
export class LifeError extends Error {
  override name = "LifeError";
  /** The kind of problem. Codes are stable across releases, but messages may be reworded. */
  readonly code: LifeErrorCode;

  constructor(code: LifeErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  /**
   * Makes `instanceof` compare names, because an app may load both the ESM and the CommonJS copy of
   * this class.
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== LifeError) return super[Symbol.hasInstance](value);
    return (value as Error | undefined)?.name === "LifeError";
  }
}

export function fail(code: LifeErrorCode, message: string): never {
  throw new LifeError(code, message);
}

/**
 * Formats a user's value for a message. Text is quoted, long values are shortened, and binary data
 * is not printed.
 */
export function quote(value: unknown): string {
  const isText = typeof value === "string";
  // Only the start of a long array or buffer is converted, because all of it could fill the memory.
  const isList = Array.isArray(value) || value instanceof Uint8Array;
  const text = String(isList ? value.slice(0, 41) : value);
  const start = text.slice(0, 40);
  if (/(?!\s)[\p{Cc}\ufffd]/u.test(start))
    return text.length > 1 ? "binary data" : "a control character";
  const short = start + (text.length > 40 ? "…" : "");
  return isText ? `"${short}"` : short;
}
