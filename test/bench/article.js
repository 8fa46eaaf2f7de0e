// The frame rate while the article about the glider gun scrolls, against the same page at rest.
import { withBenchPage } from "./bench-page.js";
import { printTable } from "./table.js";

const SECONDS = 10;

export default () =>
  withBenchPage("article-page.js", "scrollFor", async (page) => {
    const scroll = (moves) =>
      page.evaluate((inputs) => window.scrollFor(...inputs), [SECONDS, moves]);
    const rows = [];
    for (const [width, height] of [
      [1280, 800],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      const baseline = await scroll(false);
      rows.push({
        Window: `${width} by ${height}`,
        "Frames, % (at least 95)": (100 * (await scroll(true))) / baseline,
      });
    }
    printTable(`Scrolling the article to its end and back in ${SECONDS} seconds`, rows);
  });
