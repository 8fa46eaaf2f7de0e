import { installExtras } from "./install.js";

/**
 * Server HTML and snapshots cannot wait, so there a board has its extras from the start.
 * For browsers, the `browser` field of package.json swaps in preload.browser.ts.
 */
export function preloadExtras(): void {
  installExtras();
}
