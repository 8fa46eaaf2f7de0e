import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright";
import { afterAll } from "vitest";
import { executablePath } from "../../support/chromium.js";

/** Only a page that is broken takes this long. */
const TIMEOUT_MS = 60_000;

let browser;

afterAll(() => browser?.close());

/**
 * Opens a new page and passes it to `inspect`, with lists of its warnings, errors and scripts. If
 * `holdScript` returns a promise, the page gets that script only after the promise resolves.
 */
export async function withPage(url, { holdScript, ...options }, inspect) {
  browser ??= await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 }, ...options });
  const [complaints, scripts] = [[], []];
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    if (["warning", "error"].includes(message.type())) complaints.push(message.text());
  });
  await page.route(/\.js(\?|$)/, async (route) => {
    const response = await route.fetch();
    const script = await response.text();
    scripts.push(script);
    await holdScript?.(script);
    await route.fulfill({ response });
  });
  await page.addInitScript(() => {
    window.violations = [];
    document.addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(`${event.effectiveDirective} ${event.blockedURI}`),
    );
  });

  try {
    await page.goto(url, { waitUntil: "commit" });
    const violations = () => page.evaluate(() => window.violations);
    return await inspect({ page, complaints, scripts, violations });
  } finally {
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await page.close();
  }
}

/**
 * Waits until `holds` returns true. It polls from outside the page, because a strict CSP forbids
 * the `eval` in `waitForFunction`.
 */
export async function until(what, holds) {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting until ${what}.`);
    await setTimeout(25);
  }
}
