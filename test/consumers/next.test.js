import assert from "node:assert/strict";
import { beforeAll, test } from "vitest";
import { install } from "./support/apps.js";
import {
  plays,
  serverBoard,
  testExtrasPage,
  testFigurePage,
  testPulsarPage,
} from "./support/boards.js";
import { withPage } from "./support/browser.js";
import { run, serve } from "./support/processes.js";

let site;
beforeAll(async () => {
  const app = await install("next");
  await run(app, "next", "build");
  site = await serve(app, "next", "start", "--hostname", "127.0.0.1", "--port", "0");
});

testPulsarPage(() => site);
testFigurePage(() => `${site}figure`);
testExtrasPage(() => `${site}extras`);

test("a server component calls /core, and passes a Pattern as a prop", async () => {
  assert.equal((await serverBoard(`${site}core`, "glider")).population, 5);
  await withPage(`${site}core`, {}, async ({ page, complaints }) => {
    assert.equal((await plays(page.locator("#glider"))).population, 5);
    assert.equal(await page.locator("#kind").textContent(), "spaceship");
    assert.equal(await page.locator("#ash").textContent(), "116");
    assert.deepEqual(complaints, []);
  });
});

test("a client component with useLife and every component hydrates, and plays", () =>
  withPage(`${site}game`, {}, async ({ page, complaints }) => {
    assert.equal((await plays(page.locator("#game"))).population, 5);
    assert.deepEqual(complaints, []);
  }));
