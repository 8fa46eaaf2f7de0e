import { beforeAll } from "vitest";
import { install, serveBuild } from "./support/apps.js";
import { testExtrasPage, testPulsarPage } from "./support/boards.js";
import { run } from "./support/processes.js";

let site;
beforeAll(async () => {
  const app = await install("webpack");
  await run(app, "webpack", "./common/hydrate.js", "--mode=production");
  await run(app, "node", "common/prerender.js", "dist", "main.js");
  site = await serveBuild(app);
});

testPulsarPage(() => `${site}pulsar.html`);
testExtrasPage(() => `${site}extras.html`);
