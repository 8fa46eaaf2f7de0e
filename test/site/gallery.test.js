import { expect, test } from "vitest";
import { FILE_STORIES, writePatternFiles } from "./pattern-files.js";
import { visitSite } from "./visitor.js";

async function openStory(id) {
  const { page, address } = await visitSite();
  page.setDefaultTimeout(120_000);
  await page.goto(`${address}?path=/story/${id}`);
  return { page, frame: page.frameLocator("#storybook-preview-iframe") };
}

test("the gallery keeps its pattern through a change of theme, and its search and focus through Back", async () => {
  const { page, frame } = await openStory("gallery--catalogue");
  await frame.getByRole("searchbox").fill("p15");
  await frame.getByRole("link", { name: "Loaflipflop" }).click();
  for (const theme of ["Dark", "Light"]) {
    await page.getByRole("button", { name: /^Light or dark/ }).click();
    await page.getByRole("option", { name: theme }).click();
    await page.waitForURL(`**/*globals=theme:${theme.toLowerCase()}*`);
    expect(new URL(page.url()).hash).toBe("#pattern=loaflipflop");
  }
  await frame.getByRole("link", { name: "Open in the Playground" }).click();
  await frame.getByRole("application").waitFor();
  await page.goBack();
  await frame.getByRole("dialog", { name: "Loaflipflop" }).waitFor();
  await page.goBack();
  await frame.locator("a:focus", { hasText: "Loaflipflop" }).waitFor();
  expect(await frame.getByRole("searchbox").inputValue()).toBe("p15");
});

test("edits to a linked pattern are kept after a visit to another story", async () => {
  const { page, frame } = await openStory("playground--playground#pattern=block");
  await frame.getByRole("button", { name: "Pause" }).click();
  await frame.getByRole("application").press("Control+a");
  await page.keyboard.press("ArrowUp");
  await page.getByRole("link", { name: "The rules" }).click();
  await frame.getByRole("application").waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await frame.getByRole("button", { name: "Open the original" }).waitFor();
  expect(await frame.locator("h1:visible").innerText()).toBe("Your pattern");
});

test("the 'Open your own' page names and plays a file, warns if it is truncated, and reads an image", async () => {
  const { page, frame } = await openStory("gallery--open-your-own");
  const open = (name, mimeType, buffer) =>
    frame.getByLabel("Open a file").setInputFiles({ name, mimeType, buffer });
  await frame.getByRole("button", { name: "Pause" }).click();
  await open("cut.rle", "text/plain", Buffer.from("x = 39, y = 1\n8ob5o3b3o"));
  await frame.getByText("Showing cut.rle").waitFor();
  await frame.getByRole("button", { name: "Pause" }).waitFor();
  expect(await frame.getByRole("alert").innerText()).toMatch(/^Warning: /);

  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 7, height: 5 });
    canvas.getContext("2d").fillRect(2, 2, 3, 1);
    return canvas.toDataURL().split(",")[1];
  });
  await open("blinker.png", "image/png", Buffer.from(png, "base64"));
  await frame.getByText("Period 2 oscillator").waitFor();
  expect(await frame.getByRole("alert").count()).toBe(0);
});

test.each(FILE_STORIES)("%s opens files from disk, by chooser and by drop", async (id, target) => {
  const { page, address } = await visitSite();
  await page.goto(`${address}iframe.html?id=${id}`);
  const devTools = await page.context().newCDPSession(page);
  const shows = (population) => page.locator(`[data-population="${population}"]`).first().waitFor();
  const files = writePatternFiles();
  for (const { path, population } of files) {
    await page.locator("input[type=file]").setInputFiles(path);
    await shows(population);
  }
  for (const { path, population } of files) {
    const { x, y } = await page.locator(target).boundingBox();
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devTools.send("Input.dispatchDragEvent", { type, x: x + 50, y: y + 50, data });
    await shows(population);
  }
});

test("the picker follows its defaultValue control", async () => {
  const { page, frame } = await openStory("components-patternpicker--whole-catalogue");
  await page.locator("textarea[name=defaultValue]").fill("loaf");
  await frame.getByRole("radio", { name: "Loaf", exact: true, checked: true }).waitFor();
  expect(await frame.getByRole("radio", { checked: true }).count()).toBe(1);
});

test("in Life in Life, the wheel zooms before any click", async () => {
  const { page, frame } = await openStory("life-in-life--life-in-life");
  await frame.getByRole("application").hover();
  await page.mouse.wheel(0, 600);
  await page.mouse.wheel(0, 600);
  const slider = frame.getByRole("slider", { name: "Zoom" });
  await expect.poll(async () => +(await slider.inputValue())).toBeGreaterThan(200);
});

test("in Deep Time, a jump clears the errors of earlier ones", async () => {
  const { frame } = await openStory("variations-scale--deep-time");
  const field = frame.getByRole("textbox");
  for (const text of ["1e30", "abc"]) {
    await field.fill(text);
    await field.press("Enter");
  }
  await frame.getByRole("alert").waitFor();
  await frame.getByRole("button", { name: "A thousand" }).click();
  await frame.getByRole("alert").waitFor({ state: "detached" });
  expect(await field.evaluate(({ validity }) => validity.valid)).toBe(true);
});

test("the gallery fits a phone, although some cards name a long rule", async () => {
  const { page, address } = await visitSite();
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(`${address}iframe.html?id=gallery--catalogue`);
  await page.locator(".gallery li", { hasText: "R5,C0,M1" }).first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
