// Wrappers for session storage that never throw. If the browser blocks storage, nothing is saved.

export function readSession<Value>(key: string): Value | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? "null") as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value. If the value is undefined or too large, the old value is removed. */
export function writeSession(key: string, value: unknown): void {
  try {
    sessionStorage.removeItem(key);
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The page works without storage.
  }
}
