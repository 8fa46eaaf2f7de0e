// Opens the built Storybook from a sub-path, as a visitor would.
import assert from "node:assert/strict";
import { chromium } from "playwright";
import { executablePath } from "../support/chromium.js";
import { checkCode } from "./code.js";
import { checkControls } from "./controls.js";
import { checkDocs } from "./docs.js";
import { serveSite } from "./serve.js";

const site = await serveSite();
const browser = await chromium.launch({ executablePath });

try {
  for (const check of [checkDocs, checkCode, checkControls]) {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    const faults = [];
    page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
    page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
    console.log(await check(page, site));
    assert.deepEqual(faults, []);
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}
