/** What kind of fault a {@link LifeError} reports. Later releases may add codes. */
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

/** What the library throws for bad input. The message names the cause and the remedy. */
export class LifeError extends Error {
  override name = "LifeError";
  /** The kind of fault, for programs. Codes are stable; messages may be reworded. */
  readonly code: LifeErrorCode;

  constructor(code: LifeErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  /** Goes by name, since an app may hold two copies of this class: the ESM and the CommonJS one. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== LifeError) return super[Symbol.hasInstance](value);
    return (value as Error | undefined)?.name === "LifeError";
  }
}

export function fail(code: LifeErrorCode, message: string): never {
  throw new LifeError(code, message);
}

/** A user's value as it appears in a message: quoted if it is text, never long, and never binary. */
export function quote(value: unknown): string {
  if (typeof value !== "string") return String(value);
  const start = value.slice(0, 40);
  if (/(?!\s)[\p{Cc}\ufffd]/u.test(start))
    return value.length > 1 ? "binary data" : "a control character";
  return `"${start}${value.length > 40 ? "…" : ""}"`;
}
