import { chromium } from "playwright";
import { expect, onTestFinished } from "vitest";
import { executablePath } from "../support/chromium.js";
import { serveSite } from "./serve.js";

/** Serves the built Storybook for one test, and opens a page in which no script or request may fail. */
export async function visitSite() {
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
  page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
  onTestFinished(async () => {
    await browser.close();
    await site.close();
    expect(faults).toEqual([]);
  });
  return { page, address: site.address };
}
