import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** CHROMIUM_PATH, or `chromium` on the PATH. With neither, Playwright uses a browser of its own. */
export const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
