import { beforeAll } from "vitest";
import { install, serveBuild } from "./support/apps.js";
import { testFigurePage, testPulsarPage } from "./support/boards.js";
import { run } from "./support/processes.js";

let site;
beforeAll(async () => {
  const app = await install("astro");
  await run(app, "astro", "build");
  site = await serveBuild(app);
});

testPulsarPage(() => site);
testFigurePage(() => `${site}figure/index.html`);
