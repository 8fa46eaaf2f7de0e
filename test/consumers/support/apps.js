import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, inject } from "vitest";
import { serveFolder } from "../../support/serve-folder.js";
import { run, stopAll } from "./processes.js";

const servers = [];

afterAll(async () => {
  stopAll();
  for (const server of servers) await server.close();
});

/**
 * Copies an app from ../apps and the files of ../apps/common, installs the library, and returns the
 * app's folder.
 */
export async function install(name, library = inject("tarball")) {
  const app = join(dirname(inject("tarball")), name);
  const copy = (from, to) =>
    cpSync(new URL(`../apps/${from}`, import.meta.url), to, { recursive: true });
  copy(name, app);
  copy("common", join(app, "common"));
  await run(app, "npm", "install", library);
  return app;
}

/** Serves an app's `dist` folder until the test file ends, and returns the address. */
export async function serveBuild(app) {
  const server = await serveFolder(join(app, "dist"));
  servers.push(server);
  return server.address;
}
