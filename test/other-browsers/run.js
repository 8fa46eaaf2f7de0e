// Runs every story of the built Storybook in Firefox and WebKit, and then draws, pastes and exports.
// To run one browser: `npm run test:other-browsers -- webkit`.
import { closeBrowser } from "../consumers/support/browser.js";
import { serveSite } from "../site/serve.js";
import { checkCanvasColour, checkPlayground, checkStory } from "./checks.js";
import * as firefox from "./firefox.js";
import * as webkit from "./webkit.js";

/** WebDriver has no console log, so the page keeps its own. A failed play function is logged too. */
function collectComplaints() {
  window.complaints = [];
  addEventListener("error", ({ message }) => window.complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.complaints.push(String(reason)));
  console.error = (...parts) =>
    window.complaints.push(parts.map((part) => part?.message ?? part).join(" "));
}

const site = await serveSite(`(${collectComplaints})()`);

const EVERYTHING = [
  ...site.stories.map(({ id }) => [id, (browser) => checkStory(browser, site, id)]),
  ["drawing, pasting and exporting", checkPlayground],
  ["the canvas's colour", checkCanvasColour],
];
const RUNS = [
  ["firefox", firefox.launch, EVERYTHING],
  [
    "firefox",
    () => firefox.launch({ "privacy.resistFingerprinting": true }),
    [["the canvas's colour, resisting fingerprinting", checkCanvasColour]],
  ],
  ["webkit", webkit.launch, EVERYTHING],
];

const totals = { passed: 0, failed: 0 };
try {
  for (const [name, launch, checks] of RUNS) {
    if (process.argv[2] && process.argv[2] !== name) continue;
    const browser = await launch();
    console.log(`${browser.version}: ${checks.length} checks`);
    for (const [title, check] of checks) {
      try {
        await check(browser, site);
        totals.passed++;
      } catch (error) {
        totals.failed++;
        console.log(`FAIL ${name}: ${title}\n${error.message}`);
      }
    }
    await browser.close();
  }
} finally {
  await closeBrowser();
  await site.close();
}
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed || !totals.passed ? 1 : 0;
