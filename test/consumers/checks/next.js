import assert from "node:assert/strict";
import { checkExtrasPage, checkPulsarPage, plays, serverBoard } from "../support/boards.js";
import { withPage } from "../support/browser.js";
import { run, serve } from "../support/processes.js";

export default async function checkNext(check, workspace) {
  const app = await workspace.install("next");
  await run(app, "next", "build");
  const site = await serve(app, "next", "start", "--hostname", "127.0.0.1", "--port", "0");

  await checkPulsarPage(check, site);
  await checkExtrasPage(check, `${site}/extras`);

  await check("a server component calls /core, and passes a Pattern as a prop", async () => {
    assert.equal((await serverBoard(`${site}/core`, "glider")).population, 5);
    await withPage(`${site}/core`, {}, async ({ page, complaints }) => {
      assert.equal((await plays(page.locator("#glider"))).population, 5);
      assert.equal(await page.locator("#kind").textContent(), "spaceship");
      assert.equal(await page.locator("#ash").textContent(), "116");
      assert.deepEqual(complaints, []);
    });
  });

  await check("a client component with useLife and every component hydrates, and plays", () =>
    withPage(`${site}/game`, {}, async ({ page, complaints }) => {
      assert.equal((await plays(page.locator("#game"))).population, 5);
      assert.deepEqual(complaints, []);
    }),
  );
}
