import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./processes.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A temporary folder, where no app can find the checkout's node_modules. */
export function createWorkspace() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "lifeboard-consumers-")));
  let packed;

  async function pack() {
    await run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
    return join(
      folder,
      readdirSync(folder).find((file) => file.endsWith(".tgz")),
    );
  }
  const tarball = () => (packed ??= pack());

  return {
    folder,
    tarball,

    /** Copies one of ../apps, installs the library in it, and returns its folder. */
    async install(name, library) {
      const app = join(folder, name);
      cpSync(new URL(`../apps/${name}`, import.meta.url), app, { recursive: true });
      await run(app, "npm", "install", library ?? (await tarball()));
      return app;
    },

    remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}
