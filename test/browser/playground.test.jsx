import axe from "axe-core";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { afterEach, expect, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import { createWorld, encodeWorld } from "react-lifeboard/core";
import { Playground } from "../../stories/playground/playground";
import { mouse } from "./input.js";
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

test("it opens a pattern of the library, names what is pointed at, and marks a chosen sort", async () => {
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
  await page.getByRole("radio", { name: "Glider", exact: true }).click();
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
  ["SVG", "<svg"],
  ["PNG", "PNG"],
  ["RLE", "rule = B3/S23"],
])("it saves %s", async (format, mark) => {
  const click = vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  await visit();
  await button(`Save as ${format}`).click();
  await expect.poll(() => click.mock.contexts.length, { timeout: 10_000 }).toBe(1);
  const [{ href, download }] = click.mock.contexts;
  expect(download.split(".")[1]).toBe(format.toLowerCase());
  expect(await (await fetch(href)).text()).toContain(mark);
});

test.each(["light", "dark"])("at 360 px in %s it fits, and axe finds nothing", async (theme) => {
  document.documentElement.dataset.theme = theme;
  await page.viewport(360, 740);
  await visit();
  await button("Pause").click();
  await button("Share link").click();
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(360);
  expect((await axe.run("main")).violations).toEqual([]);
});

const counts = () => document.querySelector(".counts").textContent.replace(/\D+/g, " ").trim();

async function drawBlinker() {
  await button("Clear").click();
  page.getByRole("application").element().focus();
  await userEvent.keyboard(" {ArrowRight} {ArrowRight} ");
  await expect.poll(counts).toBe("0 3");
}

test("a drawing survives Clear's game, a run, undo and redo, and a reload", async () => {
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

test("messages about links go when the board changes", async () => {
  await visit("#world=broken");
  await expect.element(page.getByRole("alert")).toBeVisible();
  await button("Random").click();
  await expect.element(page.getByRole("alert")).not.toBeInTheDocument();
  await button("Share link").click();
  await button("Clear").click();
  await expect.element(page.getByRole("textbox", { name: "Link" })).not.toBeInTheDocument();
});

test("on a phone, a refused setting's reason is in sight", async () => {
  await page.viewport(360, 640);
  await visit();
  await userEvent.fill(page.getByLabelText("Rule as text"), "B9");
  await userEvent.keyboard("{Enter}");
  await expect.element(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test.each([360, 900, 1400])("at %i px the largest counts lose no digit", async (width) => {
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
});

test("a rule that the edges cannot run brings others, and a tube keeps its girth", async () => {
  await visit();
  await userEvent.selectOptions(list("Rule"), "Bosco’s Rule");
  await expect.element(list("Edges")).toHaveValue("torus");
  await visit("#pattern=pulsars-in-a-tube");
  await expect.element(list("Window")).toHaveValue("90 × 17");
});
