import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import type { Plugin } from "vite";

const COMMON_FLAGS = "-O3 --runtime stub --use abort= --noAssert --initialMemory 1";

/** Each target's flags, and how its module is made from the compiler's output. */
const TARGETS = {
  assembly: {
    flags: "--enable simd",
    toModule: (binary: Uint8Array) => `export default "${Buffer.from(binary).toString("base64")}";`,
  },
  "assembly-js": {
    flags: "--disable bulk-memory,nontrapping-f2i",
    async toModule(binary: Uint8Array) {
      const { default: binaryen } = await import("assemblyscript/binaryen");
      // Binaryen's module makes one instance. Each pool needs its own, so only the factory is kept.
      const code = binaryen.readBinary(binary).emitAsmjs();
      return `export default ${/^function asmFunc.*?^}/ms.exec(code)![0]}`;
    },
  },
};
type Target = (typeof TARGETS)[keyof typeof TARGETS];

const compilerManifest = createRequire(import.meta.url).resolve("assemblyscript/package.json");
const cacheFolder = join(dirname(compilerManifest), "../.cache/assemblyscript");

/** Returns a hash of everything that decides the output: the compiler, its options and the sources. */
async function hashInputs(entry: string, { flags, toModule }: Target): Promise<string> {
  const hash = createHash("sha256").update(COMMON_FLAGS + flags + String(toModule));
  const paths = new Set([compilerManifest, entry]);
  for (const path of paths) {
    const text = await readFile(path, "utf8");
    hash.update(text);
    for (const [, imported] of text.matchAll(/from "(\.[^"]+)"/g))
      paths.add(join(dirname(path), `${imported}.ts`));
  }
  return hash.digest("hex");
}

async function compile(entry: string, { flags, toModule }: Target, output: string): Promise<void> {
  const { main } = await import("assemblyscript/asc");
  const options = `-o out.wasm ${COMMON_FLAGS} ${flags}`.split(" ");
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await main([basename(entry), "--baseDir", dirname(entry), ...options], {
    // TypeScript's tools allow no decorator on a function, so the sources have it in a comment.
    readFile: (name, folder) =>
      readFile(resolve(folder, name), "utf8").then(
        (text) => text.replaceAll("// @inline", "@inline"),
        () => null,
      ),
    writeFile: (_name, contents) => void (binary = contents as Uint8Array),
  });
  if (error) throw new Error(stderr.toString());

  // Another process may be reading the cache, and must not see a partly written file.
  const partial = `${output}.${crypto.randomUUID()}`;
  await mkdir(cacheFolder, { recursive: true });
  await writeFile(partial, await toModule(binary));
  await rename(partial, output);
}

/**
 * Compiles AssemblyScript, and caches the result on disk. "virtual:assembly/name" is the WebAssembly
 * of the entry with that name, in base64. "virtual:assembly-js/name" is the same entry without SIMD,
 * translated to JavaScript.
 */
export function assemblyScript(entries: Record<string, string>): Plugin {
  return {
    name: "assemblyscript",
    resolveId: (source) =>
      source.startsWith("virtual:assembly") ? `\0${source.replace(/\W/g, "-")}` : undefined,
    async load(id) {
      const [, kind, name] = /^\0virtual-(assembly(?:-js)?)-(\w+)$/.exec(id) ?? [];
      if (!name) return;
      const [entry, target] = [entries[name]!, TARGETS[kind as keyof typeof TARGETS]];
      const cached = join(cacheFolder, `${name}-${await hashInputs(entry, target)}.js`);
      if (!existsSync(cached)) await compile(entry, target, cached);
      return readFile(cached, "utf8");
    },
  };
}
