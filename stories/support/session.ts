// This tab's session storage. A browser may refuse it, and then nothing is kept.

export function readSession<Value>(key: string): Value | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? "null") as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Replaces a value. A value that is undefined or too large removes the old one. */
export function writeSession(key: string, value: unknown): void {
  try {
    sessionStorage.removeItem(key);
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The page works without storage.
  }
}
