import { fileURLToPath } from "node:url";
import { chromium } from "playwright";
import { build } from "vite";
import { executablePath } from "../support/chromium.js";

/** Returns the code of a script in this folder, bundled for a page. */
export async function bundle(file) {
  const input = fileURLToPath(new URL(file, import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}

export async function withBrowser(measure) {
  const browser = await chromium.launch({ executablePath });
  try {
    await measure(browser);
  } finally {
    await browser.close();
  }
}

/** Opens a page that runs a script in this folder, and measures it once the script has set a global. */
export const withBenchPage = (file, global, measure) =>
  withBrowser(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1080 } });
    await page.addScriptTag({ type: "module", content: await bundle(file) });
    await page.waitForFunction(`!!window.${global}`, null, { polling: 50 });
    await measure(page, browser);
  });
