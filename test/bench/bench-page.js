import { fileURLToPath } from "node:url";
import { chromium } from "playwright";
import { build } from "vite";
import { executablePath } from "../support/chromium.js";

async function bundle(file) {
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

/** Lends a Chromium page that runs a script of this folder, once that has set a global. */
export async function withBenchPage(file, global, measure) {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1080 } });
    await page.addScriptTag({ type: "module", content: await bundle(file) });
    await page.waitForFunction(`!!window.${global}`, null, { polling: 50 });
    await measure(page, browser);
  } finally {
    await browser.close();
  }
}
