// Packs the built library into a temporary folder, so that no app can resolve the repository's
// node_modules.
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "./processes.js";

export default async function pack({ provide }) {
  if (!existsSync(join(ROOT, "dist"))) throw new Error("There is no build: run `npm run build`.");
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "lifeboard-consumers-")));
  await run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  provide("tarball", join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
