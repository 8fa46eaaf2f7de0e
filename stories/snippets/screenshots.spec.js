import { expect, test } from "@playwright/test";

// Under reduced motion, boards and backgrounds do not start by themselves.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const name of ["board", "canvas", "hero"]) {
  test(`the ${name} looks as it did`, async ({ page }) => {
    // A canvas is painted once its code has been fetched.
    await page.goto("/", { waitUntil: "networkidle" });
    await expect(page.getByTestId(name)).toHaveScreenshot(`${name}.png`);
  });
}
