import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Compiles a file of AssemblyScript and serves it as a base64 string. */
function assemblyScript(): Plugin {
  return {
    name: "assemblyscript",
    resolveId: (source) =>
      source.startsWith("virtual:assembly/") ? `\0${source.replace(/\W/g, "-")}` : undefined,
    async load(requested) {
      const [, name] = /^\0virtual-assembly-(\w+)$/.exec(requested) ?? [];
      if (!name) return;
      const { main } = await import("assemblyscript/asc");
      const flags =
        "-O3 --enable simd --runtime stub --use abort= --noAssert --initialMemory 1 -o kernel.wasm";
      let binary = "";
      const { error, stderr } = await main(
        [`${name}.ts`, "--baseDir", fromRoot("src/core/kernel/assembly"), ...flags.split(" ")],
        {
          writeFile: (_name, contents) => void (binary = Buffer.from(contents).toString("base64")),
        },
      );
      if (error) this.error(stderr.toString());
      return `export default "${binary}";`;
    },
  };
}

/** Tells Node and bundlers that the files in dist/cjs are CommonJS. */
const commonJsMarker: Plugin = {
  name: "commonjs-marker",
  generateBundle() {
    const source = JSON.stringify({ type: "commonjs", sideEffects: false });
    this.emitFile({ type: "asset", fileName: "package.json", source });
  },
};

/** Copies a file whose `import.meta.env` is for the app's build, and must survive this one. */
const bundledEngineForVite: Plugin = {
  name: "bundled-engine-for-vite",
  generateBundle() {
    const fileName = "react/modules/bundled.vite.js";
    this.emitFile({ type: "asset", fileName, source: readFileSync(fromRoot(`src/${fileName}`)) });
  },
};

// One output file a source file keeps "use client" where it was written.
const output = { preserveModules: true, preserveModulesRoot: "src", entryFileNames: "[name].js" };

async function browserProjects(): Promise<TestProjectInlineConfiguration[]> {
  const { storybookTest } = await import("@storybook/addon-vitest/vitest-plugin");
  const { playwright } = await import("@vitest/browser-playwright");
  const { executablePath } = await import("./test/support/chromium.js");
  const browser = () => ({
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: { width: 1000, height: 800 },
    provider: playwright({ launchOptions: { executablePath } }),
    instances: [{ browser: "chromium" as const }],
  });
  return [
    {
      extends: true,
      plugins: [storybookTest({ configDir: fromRoot(".storybook") })],
      test: { name: "stories", browser: browser() },
    },
    {
      extends: true,
      test: { name: "browser", include: ["test/browser/**/*.test.{js,jsx}"], browser: browser() },
    },
  ];
}

export default defineConfig(async () => ({
  plugins: [react(), assemblyScript()],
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
    lib: {
      entry: [
        "src/index.ts",
        "src/core/index.ts",
        "src/library/index.ts",
        ...["", ".browser"].map((kind) => `src/react/modules/bundled${kind}.ts`),
      ],
    },
    rolldownOptions: {
      checks: { pluginTimings: false },
      external: [/^react($|\/)/, "#bundled-engine"],
      output: [
        { ...output, format: "es" as const, dir: "dist/esm", plugins: [bundledEngineForVite] },
        {
          ...output,
          format: "cjs" as const,
          dir: "dist/cjs",
          // Jest cannot run import() in its default set-up.
          dynamicImportInCjs: false,
          // CommonJS is for Node and Jest, which always have the full engine.
          paths: { "#bundled-engine": "./bundled.js" },
          plugins: [commonJsMarker],
        },
      ],
    },
  },
  test: {
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true as const,
        test: { name: "core", include: ["test/{core,library,game,view}/**/*.test.{js,jsx}"] },
      },
      {
        extends: true as const,
        test: {
          name: "react",
          environment: "jsdom",
          include: [
            "test/react/**/*.test.{js,jsx}",
            "test/*.test.{js,jsx}",
            "stories/**/*.test.{js,jsx}",
          ],
          setupFiles: ["test/support/setup-dom.js"],
        },
      },
      // Loaded only on request, so that `npm test` needs nothing but Node.
      ...(process.argv.some((word) => /^(stories|browser)$/.test(word))
        ? await browserProjects()
        : []),
    ],
  },
}));
