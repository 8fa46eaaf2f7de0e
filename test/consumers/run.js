// Installs the packed library into real apps outside the checkout, and checks each of them.
// It needs `npm run build`, a registry and Chromium. To run one: `npm run test:consumers -- vite`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { closeBrowser } from "./support/browser.js";
import { stopAll } from "./support/processes.js";
import { createWorkspace, ROOT } from "./support/workspace.js";

const CONSUMERS = ["package", "types", "jest", "vite", "next", "git"];

const asked = process.argv.slice(2);
const mistake =
  (asked.some((name) => !CONSUMERS.includes(name)) && `Choose from: ${CONSUMERS.join(", ")}.`) ||
  (!existsSync(join(ROOT, "dist")) && "There is no build: run `npm run build`.");
if (mistake) {
  console.error(mistake);
  process.exit(1);
}

const workspace = createWorkspace();
const totals = { passed: 0, failed: 0 };

function fail(title, error) {
  totals.failed++;
  console.log(`FAIL ${title}\n${error.stack.replace(/^/gm, "     ")}`);
}

async function runConsumer(name) {
  async function check(claim, prove) {
    try {
      await prove();
      totals.passed++;
      console.log(`ok   ${name}: ${claim}`);
    } catch (error) {
      fail(`${name}: ${claim}`, error);
    }
  }
  try {
    const { default: checkConsumer } = await import(`./checks/${name}.js`);
    await checkConsumer(check, workspace);
  } catch (error) {
    fail(`${name}: setting up`, error);
  } finally {
    await closeBrowser();
    await stopAll();
  }
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
process.on("exit", () => {
  void stopAll();
  workspace.remove();
});

for (const name of asked.length ? asked : CONSUMERS) await runConsumer(name);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed ? 1 : 0;
