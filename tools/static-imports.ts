import { normalizePath, type Plugin } from "vite";

const NAMED_IMPORT = /^import \{([^}]*)\} from ("[^"]+");$/gm;

/**
 * Reads each named import once, when its module loads. Vitest otherwise calls a getter at every use
 * of an import, which makes the engine's inner loops more than twice as slow as they are in an app.
 * The files under `sourceRoot` must have no import cycle and no `export let`.
 */
export const staticImports = (sourceRoot: string): Plugin => ({
  name: "static-imports",
  enforce: "post",
  transform(code, id) {
    if (!id.startsWith(normalizePath(sourceRoot))) return;
    return {
      code: code.replace(
        NAMED_IMPORT,
        (_statement, names: string, source: string, offset: number) =>
          `import * as module${offset} from ${source}; const {${names.replaceAll(" as ", ": ")}} = module${offset};`,
      ),
      // No source map is needed, because every line keeps its number.
      map: null,
    };
  },
});
