// The CommonJS build is for Node and Jest, which gain nothing from one file per module.
import { relative } from "node:path";
import type { Plugin, Rolldown } from "vite";

const CLIENT_CHUNK = "client";

/**
 * Groups modules into a few chunks. Modules that a server component can reach get one chunk for
 * each folder of `sourceRoot`. Modules behind a "use client" directive share a chunk that has the
 * directive. Modules that only import() reaches are left to the bundler, so they still load on
 * demand.
 */
export function commonJsChunks(sourceRoot: string): Plugin {
  const chunkNames = new Map<string, string>();
  return {
    name: "commonjs-chunks",

    buildEnd(error) {
      if (error) return;
      const infoOf = (id: string) => this.getModuleInfo(id)!;
      const isClient = (id: string) => /^["']use client["']/m.test(infoOf(id).code ?? "");
      const entries = [...this.getModuleIds()].filter((id) => infoOf(id).isEntry);
      const reachable = (importsOf: (id: string) => string[]) => {
        const found = new Set(entries);
        for (const id of found) for (const next of importsOf(id)) found.add(next);
        return found;
      };
      const loadedUpFront = reachable((id) => infoOf(id).importedIds);
      const onServer = reachable((id) =>
        [...infoOf(id).importedIds, ...infoOf(id).dynamicallyImportedIds].filter(
          (next) => !isClient(next),
        ),
      );
      for (const id of loadedUpFront) {
        if (entries.includes(id)) continue;
        const [, folder = "core"] = /^(\w+)[\\/]/.exec(relative(sourceRoot, id)) ?? [];
        chunkNames.set(id, onServer.has(id) ? folder : CLIENT_CHUNK);
      }
    },

    outputOptions: (options): Rolldown.OutputOptions => ({
      ...options,
      chunkFileNames: "chunks/[name].js",
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: (id) => chunkNames.get(id) }],
      },
      banner: ({ name }) => (name === CLIENT_CHUNK ? '"use client";' : ""),
    }),
  };
}

/** Tells Node and bundlers that the files in the output folder are CommonJS. */
export const commonJsMarker: Plugin = {
  name: "commonjs-marker",
  generateBundle() {
    const source = JSON.stringify({ type: "commonjs", sideEffects: false });
    this.emitFile({ type: "asset", fileName: "package.json", source });
  },
};
