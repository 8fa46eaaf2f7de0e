// Builds the library: ES modules by default, and CommonJS with `--mode commonjs`.
// Storybook and Vitest take their plugins and aliases from here.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig, type BuildEnvironmentOptions, type Plugin } from "vite";
import { assemblyScript } from "./tools/assemblyscript.ts";
import { commonJsChunks, commonJsMarker } from "./tools/commonjs.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const ENTRIES = {
  index: "src/index.ts",
  "core/index": "src/core/index.ts",
  "library/index": "src/library/index.ts",
};
const REACT = /^react($|\/)/;

/** Copies a file whose `import.meta.env` is for the app's build, and must survive this one. */
const bundledEngineForVite: Plugin = {
  name: "bundled-engine-for-vite",
  generateBundle() {
    const fileName = "react/modules/bundled.vite.js";
    this.emitFile({ type: "asset", fileName, source: readFileSync(fromRoot(`src/${fileName}`)) });
  },
};

const esModules: BuildEnvironmentOptions = {
  lib: {
    entry: [
      ...Object.values(ENTRIES),
      ...["", ".browser"].map((kind) => `src/react/modules/bundled${kind}.ts`),
    ],
  },
  rolldownOptions: {
    checks: { pluginTimings: false },
    external: [REACT, "#bundled-engine"],
    output: [
      {
        format: "es",
        dir: "dist/esm",
        // One output file per source file keeps "use client" where it was written.
        preserveModules: true,
        preserveModulesRoot: "src",
        entryFileNames: "[name].js",
        plugins: [bundledEngineForVite],
      },
    ],
  },
};

// "#bundled-engine" is not external here, since Node and Jest always have the full engine.
const commonJs: BuildEnvironmentOptions = {
  lib: { entry: ENTRIES },
  rolldownOptions: {
    checks: { pluginTimings: false },
    external: [REACT],
    preserveEntrySignatures: "allow-extension",
    plugins: [commonJsChunks(fromRoot("src")), commonJsMarker],
    output: [
      {
        format: "cjs",
        strict: true,
        dir: "dist/cjs",
        entryFileNames: "[name].js",
        // Jest cannot run import() in its default set-up.
        dynamicImportInCjs: false,
      },
    ],
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [
    react(),
    assemblyScript({
      index: fromRoot("src/core/kernel/assembly/index.ts"),
      window: fromRoot("src/core/kernel/assembly/window.ts"),
      hashlife: fromRoot("src/core/storage/tree/assembly/index.ts"),
    }),
  ],
  resolve: {
    alias: {
      "#bundled-engine": fromRoot("src/react/modules/bundled.ts"),
      "react-lifeboard/core": fromRoot("src/core/index.ts"),
      "react-lifeboard/patterns": fromRoot("src/library/index.ts"),
      "react-lifeboard": fromRoot("src/index.ts"),
    },
  },
  build: {
    target: "es2022",
    minify: false,
    sourcemap: true,
    ...(mode === "commonjs" ? commonJs : esModules),
  },
}));
