// The CPU time that a playing board costs, against a canvas that a user would write by hand.
import { median } from "./measure.js";
import { bundle, withBrowser } from "./bench-page.js";
import { printTable } from "./table.js";

const [WARM_UP_MS, MEASURED_MS, ROUNDS] = [1500, 4000, 3];

/** The title, our scene, the scene to compare it with, and the pixel ratio. */
const COMPARISONS = [
  ["A playing block, in which no cell changes", "block", "pulsarByHand", 1],
  ["The pulsar at 8 generations a second", "pulsar", "pulsarByHand", 2],
  ["The pulsar as an animated figure", "figure", "pulsarByHand", 2],
  ["20 such figures, off screen", "figuresOffScreen", "pulsarByHand", 2],
  ["A background of 1440 by 900", "background", "backgroundByHand", 1],
  ["A background of 1440 by 900", "background", "backgroundByHand", 2],
  ["A background colored by age, with rounded cells", "backgroundByAge", "backgroundByHand", 2],
];

export default () =>
  withBrowser(async (browser) => {
    const script = await bundle("host-cost-page.js");
    const rows = [];
    for (const [title, scene, peer, pixelRatio] of COMPARISONS) {
      const [ours, theirs] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(await measureScene(browser, script, scene, pixelRatio));
        theirs.push(await measureScene(browser, script, peer, pixelRatio));
      }
      rows.push({
        Scene: title,
        "Pixel ratio": pixelRatio,
        "Ours, %": median(ours),
        "By hand, %": median(theirs),
        Ratio: median(ours) / median(theirs),
      });
    }
    printTable("CPU time of all of Chromium's processes, in percent of one core", rows);
  });

async function measureScene(browser, script, scene, deviceScaleFactor) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor });
  await page.setContent("<!doctype html>");
  await page.addScriptTag({ type: "module", content: script });
  await page.waitForFunction("!!window.scenes", null, { polling: 50 });
  await page.evaluate((scene) => window.scenes[scene](), scene);

  const devtools = await browser.newBrowserCDPSession();
  async function readCpuSecondsAfter(delayMs) {
    await page.waitForTimeout(delayMs);
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  }
  const before = await readCpuSecondsAfter(WARM_UP_MS);
  const after = await readCpuSecondsAfter(MEASURED_MS);
  await page.close();
  const seconds = [...after].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? time), 0);
  return (100 * 1000 * seconds) / MEASURED_MS;
}
