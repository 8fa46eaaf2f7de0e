import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * Uses CHROMIUM_PATH, or else `chromium` on the PATH. Without either, Playwright uses its own
 * browser.
 */
export const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
