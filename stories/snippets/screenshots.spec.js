import { expect, test } from "@playwright/test";

// Under reduced motion, boards and backgrounds do not start by themselves.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const name of ["board", "canvas", "hero"]) {
  test(`the ${name} matches its screenshot`, async ({ page }) => {
    // A canvas stays blank until the browser has fetched the code that paints it.
    await page.goto("/", { waitUntil: "networkidle" });
    await expect(page.getByTestId(name)).toHaveScreenshot(`${name}.png`);
  });
}
