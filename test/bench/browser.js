// Frame rates in Chromium, against an empty animation loop on the same page.
import { withBenchPage } from "./bench-page.js";
import { printTable } from "./table.js";

const SECONDS = 5;

const SCENES = {
  million: "1024² soup at 60 generations a second",
  starWars: "1024² of Star Wars at 60 generations a second",
  hundred: "100 small SVG boards at 10 generations a second",
  hundredFast: "100 small canvas boards at 60 generations a second",
  background: "A background of 1920 by 1080, 8 px cells by age, at 60",
  fullSpeed: "1024² soup at full speed",
};

async function scriptMilliseconds(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
}

export default () => withBenchPage("browser-page.js", "watch", measureFrames);

async function measureFrames(page, browser) {
  const show = (name) => page.evaluate((name) => window.show(name), name);
  const watch = (countFrames) =>
    page.evaluate((inputs) => window.watch(...inputs), [SECONDS, countFrames]);

  await show("empty");
  const baseline = await watch(true);
  const rows = [];
  for (const [name, title] of Object.entries(SCENES)) {
    await page.setViewportSize({ width: name === "background" ? 1920 : 1280, height: 1080 });
    await show(name);
    const { frames, generations, longestTask } = await watch(true);
    rows.push({
      Page: title,
      "Frames, %": (100 * frames) / baseline.frames,
      "Generations a second": generations,
      "Longest task, ms": longestTask || "under 50",
    });
  }
  printTable(
    `In Chromium ${browser.version()}, against ${Math.round(baseline.frames)} empty frames a second`,
    rows,
  );

  await show("both");
  await page.evaluate(() => scrollTo(0, 1e6));
  await page.waitForTimeout(500);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const before = await scriptMilliseconds(devtools);
  const { generations } = await watch(false);
  const script = (await scriptMilliseconds(devtools)) - before;
  printTable(`101 boards scrolled off screen, for ${SECONDS} seconds`, [
    { Generations: generations, "Script, ms": script },
  ]);
}
