import axe from "axe-core";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { afterEach, expect, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import { createWorld, encodeWorld } from "react-lifeboard/core";
import { Playground } from "../../stories/playground/playground";
import { drop, mouse } from "./input.js";
import "../../stories/support/stories.css";

let unmount;

async function visit(hash = "") {
  unmount?.();
  history.replaceState(null, "", location.pathname + location.search + hash);
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  unmount = () => (root.unmount(), container.remove(), (unmount = undefined));
  root.render(
    <StrictMode>
      <Playground />
    </StrictMode>,
  );
  await expect.element(page.getByRole("application")).toBeVisible();
}

afterEach(async () => {
  unmount?.();
  sessionStorage.clear();
  vi.restoreAllMocks();
  delete document.documentElement.dataset.theme;
  await page.viewport(1000, 800);
});

const button = (name) => page.getByRole("button", { name, exact: true });
const list = (name) => page.getByRole("combobox", { name, exact: true });
const picture = () => document.querySelector("[role=application] [role=img]").innerHTML;

const heading = () => page.getByRole("heading", { level: 1 });

async function saveAs(format) {
  const click = vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  click.mockClear();
  await button(`Save as ${format}`).click();
  await expect.poll(() => click.mock.contexts.length).toBe(1);
  const [{ href, download }] = click.mock.contexts;
  return { name: download, text: await (await fetch(href)).text() };
}

async function press(keys) {
  page.getByRole("application").element().focus();
  await userEvent.keyboard(keys);
}

test("the playground opens a library pattern, outlines a chosen kind of object, and names the one under the pointer", async () => {
  await visit("#pattern=bi-block");
  await expect.element(page.getByRole("heading", { name: "Bi-block" })).toBeVisible();
  await button("2 blocks").click();
  expect(document.querySelectorAll("[data-overlay] path")).toHaveLength(2);
  const { x, y } = document.querySelector("[data-overlay] path").getBoundingClientRect();
  await mouse.hover([x + 5, y + 5]);
  await expect.element(page.getByRole("note")).toHaveTextContent("Block, a still life");
});

test("a share link restores the cells, generation, rule and edges", async () => {
  await visit();
  await page.getByRole("radio", { name: "Glider", exact: true }).first().click();
  await expect.element(page.getByText("c/4 diagonal spaceship")).toBeVisible();
  await list("Edges").selectOptions("sphere");
  await userEvent.fill(page.getByLabelText("Rule as text"), "highlife");
  await button("Step").click();
  await button("Share link").click();
  const { hash } = new URL(page.getByRole("textbox", { name: "Link" }).element().value);
  const [shown, counts] = [picture(), document.querySelector(".counts").textContent];

  await visit(hash);
  expect([picture(), document.querySelector(".counts").textContent]).toEqual([shown, counts]);
  await expect.element(list("Rule")).toHaveValue("B36/S23");
  await expect.element(list("Edges")).toHaveValue("sphere");
  await list("Edges").selectOptions("torus");
  await expect.element(list("Size")).toHaveValue("60 × 40");
});

test("a damaged link shows its message, and a good one in the same tab replaces it", async () => {
  const hash = `#world=${encodeWorld(createWorld({ pattern: "pulsar" }))}`;
  await visit(hash.slice(0, -3));
  await expect.element(page.getByRole("alert")).toHaveTextContent("damaged or cut short");
  location.hash = `${hash}&globals=theme:dark`;
  await expect.element(page.getByText("Period 3 oscillator")).toBeVisible();
  await expect.element(page.getByRole("alert")).not.toBeInTheDocument();
});

test.each([
  ["animated SVG", "svg", /<animate|@keyframes/],
  ["still SVG", "svg", /^(?![^]*(<animate|@keyframes))<svg/],
  ["PNG", "png", /PNG/],
  ["RLE", "rle", /^#N Gosper glider gun\n#O Bill Gosper\n#C Two queen bees/m],
])("the playground saves a file as %s", async (format, extension, contents) => {
  await visit();
  const { name, text } = await saveAs(format);
  expect(name.split(".")[1]).toBe(extension);
  expect(text).toMatch(contents);
});

test("a saved animation starts from the current world and includes the whole reaction", async () => {
  // These two gliders meet, and leave one at generation 18.
  const world = createWorld({ pattern: "bo$2bo$3o3$6bobo$6b2o$7bo!", width: 60, height: 40 });
  await visit(`#world=${encodeWorld(world)}`);
  const { text } = await saveAs("animated SVG");
  expect(text).toContain("generation 0</title>");
  expect(text.match(/animation-delay/g).length).toBeGreaterThan(18);
});

test("two files that are saved at once are both delivered, with the chosen length", async () => {
  await visit("#pattern=pulsar");
  const click = vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  await button("Pause").click();
  await list("Length of a saved animation").selectOptions("250 generations");
  for (const format of ["GIF", "animated SVG"]) button(`Save as ${format}`).element().click();
  await expect.element(button("Cancel the GIF")).toHaveTextContent(/\d+%/);
  await expect.poll(() => click.mock.contexts.length).toBe(2);
  const { href } = click.mock.contexts.find(({ download }) => download.endsWith(".gif"));
  const decoder = new ImageDecoder({ type: "image/gif", data: (await fetch(href)).body });
  await Promise.all([decoder.completed, decoder.tracks.ready]);
  expect(decoder.tracks[0].frameCount).toBe(250);
});

test("a saved animation on the plane has every cell of a reaction that leaves the first view", async () => {
  const first = createWorld({ pattern: "ob2o$3o$bo!", edges: "infinite", width: 20, height: 14 });
  await visit(`#world=${encodeWorld(first)}`);
  // The B-heptomino settles after 148 generations.
  await expect.element(list("Length of a saved animation")).toHaveValue("To the end (208)");
  const { text } = await saveAs("animated SVG");
  const [width, height] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(text).slice(1).map(Number);
  const { bounds } = first.step(207);
  expect(width).toBeGreaterThanOrEqual(bounds.width);
  expect(height).toBeGreaterThanOrEqual(bounds.height);
});

test("the Rule list has the rules with colors, and the Snark is called a reflector", async () => {
  await visit("#pattern=snark");
  await expect.poll(() => document.querySelector("header").textContent).toMatch(/reflector/i);
  for (const rule of ["Immigration", "QuadLife"]) {
    await list("Rule").selectOptions(rule);
    await expect.element(page.getByLabelText("Rule as text")).toHaveValue(rule);
  }
});

test("after Clear, the census does not describe the earlier board", async () => {
  await visit("#pattern=bi-block");
  await expect.element(button("2 blocks")).toBeVisible();
  await button("Clear").click();
  await expect.element(button("2 blocks")).not.toBeInTheDocument();
});

test("on a phone, the play controls are on the first screen", async () => {
  await page.viewport(360, 640);
  await visit();
  expect(button("Step").element().getBoundingClientRect().bottom).toBeLessThan(640);
});

test("under the split camera, a saved picture holds the cells of every pane", async () => {
  const world = createWorld({ pattern: "3o$o$bo5bo$8bo$6b3o!", edges: "infinite" }).step(400);
  await visit(`#world=${encodeWorld(world)}`);
  await list("Camera").selectOptions("split");
  await expect
    .poll(() => document.querySelectorAll("[role=application] [role=img] > svg").length)
    .toBe(2);
  const { text } = await saveAs("still SVG");
  const cells = /<g [^>]*>\s*<path d="([^"]*)"/.exec(text)[1];
  const lengths = [...cells.matchAll(/h(\d+)/g)].map(([, length]) => +length);
  expect(lengths.reduce((sum, length) => sum + length)).toBe(10);
});

test.each(["light", "dark"])(
  "at 360 px in the %s theme, the playground fits and axe finds no violations",
  async (theme) => {
    document.documentElement.dataset.theme = theme;
    await page.viewport(360, 740);
    await visit();
    await button("Pause").click();
    await button("Share link").click();
    expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(360);
    expect((await axe.run("main")).violations).toEqual([]);
  },
);

const counts = () => document.querySelector(".counts").textContent.replace(/\D+/g, " ").trim();

async function drawBlinker() {
  await button("Clear").click();
  page.getByRole("application").element().focus();
  await userEvent.keyboard(" {ArrowRight} {ArrowRight} ");
  await expect.poll(counts).toBe("0 3");
}

test("a drawing made after Clear survives steps, undo, redo and a reload", async () => {
  await visit();
  await expect.element(button("Pause")).toBeVisible();
  await drawBlinker();
  const drawn = picture();
  for (const name of ["Step", "Step", "Step", "Undo", "Redo"]) await button(name).click();
  await visit();
  await expect.poll(counts).toBe("3 3");
  await button("Rewind").click();
  await expect.poll(counts).toBe("0 3");
  expect(picture()).toBe(drawn);
});

test("messages about links disappear when the board changes", async () => {
  await visit("#world=broken");
  await expect.element(page.getByRole("alert")).toBeVisible();
  await button("Random").click();
  await expect.element(page.getByRole("alert")).not.toBeInTheDocument();
  await button("Share link").click();
  await button("Clear").click();
  await expect.element(page.getByRole("textbox", { name: "Link" })).not.toBeInTheDocument();
});

test("on a phone, the error for an invalid setting is in the viewport", async () => {
  await page.viewport(360, 640);
  await visit();
  await userEvent.fill(page.getByLabelText("Rule as text"), "B9");
  await userEvent.keyboard("{Enter}");
  await expect.element(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test.each([360, 900, 1400])(
  "at %i px, the largest counts are not clipped and do not overlap",
  async (width) => {
    await page.viewport(width, 800);
    await visit();
    await page.getByRole("radio", { name: "Max", exact: true }).click();
    await userEvent.fill(page.getByLabelText("Go to generation"), "1e9");
    await userEvent.keyboard("{Enter}");
    await expect.poll(counts).toMatch(/^1 000 000 0\d\d 250/);
    const panel = document.querySelector(".census").getBoundingClientRect();
    const [first, second] = [...document.querySelectorAll(".counts b")].map((number) => {
      const range = new Range();
      range.selectNodeContents(number);
      return range.getBoundingClientRect();
    });
    expect(first.right <= second.left || first.bottom <= second.top).toBe(true);
    expect(second.right).toBeLessThanOrEqual(panel.right);
  },
);

test("a rule that the current edges do not support switches the edges, and a tube keeps its circumference", async () => {
  await visit();
  await userEvent.selectOptions(list("Rule"), "Bosco’s Rule");
  await expect.element(list("Edges")).toHaveValue("torus");
  await visit("#pattern=pulsars-in-a-tube");
  await expect.element(list("Window")).toHaveValue("90 × 17");
});

test("a file keeps its name and notes until its cells are edited, also on another board and after a reload", async () => {
  const notes = "#N Row\n#O Ada\n#C Three cells.\n";
  await visit();
  const { x, y } = page.getByRole("application").element().getBoundingClientRect();
  await drop([x + 50, y + 50], `${notes}x = 9, y = 1\n3o`, "row.rle");
  await expect.element(page.getByText(/^Opened row.rle. Warning: /)).toBeVisible();
  await list("Edges").selectOptions("torus");
  await press("{ArrowUp}{ArrowUp} ");
  await expect.element(heading()).toHaveTextContent("Your pattern");
  expect((await saveAs("RLE")).text).not.toMatch(/#N|#O/);
  await button("Undo").click();
  await expect.element(heading()).toHaveTextContent("Row");
  await visit();
  await expect.element(heading()).toHaveTextContent("Row");
  expect((await saveAs("RLE")).text).toContain(notes);
});

const BLOCK_LINK = `#world=${encodeWorld(createWorld({ pattern: "block" }))}`;

test("each link keeps its own edits, and its original can be opened again", async () => {
  await visit(BLOCK_LINK);
  await press("{ArrowUp}{ArrowUp}{ArrowUp} ");
  await expect.poll(counts).toBe("0 5");
  location.hash = "#pattern=beehive";
  await expect.element(heading()).toHaveTextContent("Beehive");
  await drawBlinker();
  location.hash = BLOCK_LINK;
  await expect.poll(counts).toBe("0 5");
  await button("Open the original").click();
  await expect.poll(counts).toBe("0 4");
  await visit("#pattern=beehive");
  await expect.poll(counts).toBe("0 3");
});

test("a selection is committed when the user leaves the page", async () => {
  await visit(BLOCK_LINK);
  await press("{Control>}a{/Control}{ArrowUp}{ArrowUp}");
  dispatchEvent(new PageTransitionEvent("pagehide"));
  await visit(BLOCK_LINK);
  const restored = createWorld({ pattern: (await saveAs("RLE")).text });
  expect(restored.bounds.y).toBe(createWorld({ pattern: "block" }).bounds.y - 2);
});

test("a reload keeps the generation of a jump, and Back still works", async () => {
  await visit("#pattern=beehive");
  await button("Pause").click();
  await userEvent.fill(page.getByLabelText("Go to generation"), "5000");
  await userEvent.keyboard("{Enter}");
  await expect.poll(counts).toBe("5 000 6");
  await visit("#pattern=beehive");
  await expect.poll(counts).toBe("5 000 6");
  await button("Back").click();
  await expect.poll(counts).toBe("4 999 6");
});

test.each([
  ["a pattern that is wider than the board is high", "#pattern=centinal"],
  ["a rule that some edges do not support", "#pattern=pulsar", "Bosco’s Rule"],
])("the keyboard gets to the end of the list of edges with %s", async (_, link, rule) => {
  await visit(link);
  await button("Pause").click();
  if (rule) await userEvent.selectOptions(list("Rule"), rule);
  list("Edges").element().focus();
  await userEvent.keyboard("{ArrowDown}".repeat(10));
  await expect.element(list("Edges")).toHaveValue("corridor");
});

test.each([360, 700, 980])(
  "at %i px Cancel is where Go was, and no setting is clipped",
  async (width) => {
    await page.viewport(width, 760);
    await visit("#pattern=rileys-breeder");
    await expect.element(page.getByText(/^Breeder: /)).toBeVisible();
    for (const select of document.querySelectorAll(width < 600 ? "section select" : "select")) {
      const natural = select.parentNode.appendChild(select.cloneNode(true));
      natural.style.cssText = "position: absolute; width: auto; min-width: 0; max-width: none";
      expect(select.offsetWidth).toBeGreaterThanOrEqual(natural.offsetWidth);
      natural.remove();
    }
    await userEvent.fill(page.getByLabelText("Go to generation"), "1e12");
    const placeOf = (name) => {
      const { right, top } = button(name).element().getBoundingClientRect();
      return [right, top];
    };
    const before = placeOf("Go");
    await userEvent.keyboard("{Enter}");
    await expect.element(button("Cancel")).toBeVisible();
    expect(placeOf("Cancel")).toEqual(before);
  },
);

test("next to the sidebar of a 1280 by 800 window, the settings are in the viewport", async () => {
  await page.viewport(980, 760);
  await visit("#pattern=glider");
  await expect.element(list("Camera")).toBeInViewport({ ratio: 1 });
});
