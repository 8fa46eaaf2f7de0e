import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { reactCompiler } from "./tools/react-compiler.ts";
import { staticImports } from "./tools/static-imports.ts";
import viteConfig from "./vite.config.ts";

type Project = Omit<TestProjectInlineConfiguration, "extends">;

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/**
 * Files share a worker, because starting one and importing the library takes longer than most files
 * run. A test that needs freshly loaded modules calls `vi.resetModules()`.
 */
const inNode = (test: Project["test"]): Project => ({
  plugins: [staticImports(fromRoot("src"))],
  test: { pool: "threads", isolate: false, ...test },
});

const inJsdom = (...include: string[]) =>
  inNode({
    include,
    environment: "jsdom",
    setupFiles: ["test/support/reset-modules.js", "test/support/setup-dom.js"],
  });

async function inChromium(test: Project["test"]): Promise<Project> {
  const { playwright } = await import("@vitest/browser-playwright");
  const { executablePath } = await import("./test/support/chromium.js");
  const browser = {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: { width: 1000, height: 800 },
    provider: playwright({ launchOptions: { executablePath } }),
    instances: [{ browser: "chromium" as const }],
  };
  return { test: { browser, ...test } };
}

/** For tests that drive other programs. Only one that hangs takes as long as the timeout. */
const endToEnd = (folder: string, test?: Project["test"]): Project => ({
  test: {
    include: [`test/${folder}/*.test.js`],
    testTimeout: 900_000,
    hookTimeout: 900_000,
    ...test,
  },
});

const PROJECTS: Record<string, () => Project | Promise<Project>> = {
  core: () =>
    inNode({ include: ["test/{core,library,game,view}/**/*.test.{js,jsx}", "test/*.test.js"] }),
  react: () => inJsdom("test/react/**/*.test.{js,jsx}", "stories/**/*.test.{js,jsx}"),
  // Storybook patches the DOM and leaves its last story mounted, so it gets a jsdom of its own.
  "stories-jsdom": () => inJsdom("test/stories.test.jsx"),
  compiled: () =>
    mergeConfig(inJsdom("test/{react,compiled}/**/*.test.{js,jsx}"), {
      plugins: [reactCompiler(fromRoot("src/react"))],
    }),
  async stories() {
    const { storybookTest } = await import("@storybook/addon-vitest/vitest-plugin");
    return {
      ...(await inChromium({})),
      plugins: [storybookTest({ configDir: fromRoot(".storybook") })],
    };
  },
  browser: async () => ({
    ...(await inChromium({ include: ["test/browser/**/*.test.{js,jsx}"] })),
    // A dependency that Vite finds during a run makes it reload the tests.
    optimizeDeps: { include: ["react-dom", "react-dom/server"] },
  }),
  golly: () => inNode({ include: ["test/golly/*.test.js"], testTimeout: 300_000 }),
  // These two need `npm run build:storybook`.
  site: () => endToEnd("site"),
  "other-browsers": () => endToEnd("other-browsers"),
  // It needs `npm run build`.
  hosts: () => endToEnd("hosts"),
  // It needs `npm run build` and a package registry.
  consumers: () => endToEnd("consumers", { globalSetup: "test/consumers/support/pack.js" }),
};

/** `npm test` runs these. Any other project is loaded only when `--project` names it. */
const DEFAULT_PROJECTS = ["core", "react"];

const isWanted = (name: string) =>
  DEFAULT_PROJECTS.includes(name) ||
  process.argv.some((word) => word === name || word === `--project=${name}`);

export default defineConfig(async (environment) => ({
  ...viteConfig(environment),
  test: {
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // By default Vitest leaves one core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    tags: [{ name: "exhaustive", description: "A slow sweep that `npm test` leaves out." }],
    coverage: {
      include: ["src/**/*.{ts,tsx}"],
      exclude: ["src/**/assembly/**"],
      reporter: ["text-summary", "html"],
    },
    projects: await Promise.all(
      Object.entries(PROJECTS)
        .filter(([name]) => isWanted(name))
        .map(async ([name, create]) =>
          mergeConfig(await create(), { extends: true, test: { name } }),
        ),
    ),
  },
}));
