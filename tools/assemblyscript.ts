import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const FLAGS = "-O3 --enable simd --runtime stub --use abort= --noAssert --initialMemory 1";

const compilerManifest = createRequire(import.meta.url).resolve("assemblyscript/package.json");
const cacheFolder = join(dirname(compilerManifest), "../.cache/assemblyscript");

/** A hash of everything that decides the compiler's output. */
async function hashInputs(folder: string): Promise<string> {
  const sources = (await readdir(folder)).sort().map((file) => join(folder, file));
  const hash = createHash("sha256").update(FLAGS);
  for (const path of [compilerManifest, ...sources]) hash.update(path).update(await readFile(path));
  return hash.digest("hex");
}

async function compile(folder: string, name: string, output: string): Promise<void> {
  const { main } = await import("assemblyscript/asc");
  let binary: string | Uint8Array = "";
  const { error, stderr } = await main(
    [`${name}.ts`, "--baseDir", folder, "-o", "kernel.wasm", ...FLAGS.split(" ")],
    { writeFile: (_name, contents) => void (binary = contents) },
  );
  if (error) throw new Error(stderr.toString());

  // Another process may be reading the cache, and must not see a partly written file.
  const partial = `${output}.${crypto.randomUUID()}`;
  await mkdir(cacheFolder, { recursive: true });
  await writeFile(partial, binary);
  await rename(partial, output);
}

/** Serves "virtual:assembly/name" as the base64 WebAssembly of name.ts in `folder`, cached on disk. */
export function assemblyScript(folder: string): Plugin {
  return {
    name: "assemblyscript",
    resolveId: (source) =>
      source.startsWith("virtual:assembly/") ? `\0${source.replace(/\W/g, "-")}` : undefined,
    async load(id) {
      const [, name] = /^\0virtual-assembly-(\w+)$/.exec(id) ?? [];
      if (!name) return;
      const cached = join(cacheFolder, `${name}-${await hashInputs(folder)}.wasm`);
      if (!existsSync(cached)) await compile(folder, name, cached);
      return `export default "${await readFile(cached, "base64")}";`;
    },
  };
}
