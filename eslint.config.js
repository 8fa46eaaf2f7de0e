import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { browserSupport } from "./tools/eslint-browser-support.js";

/** Each imports only from those before it. The files at the top of `core` come before them all. */
const LAYERS = [
  "core/!(index).ts",
  "core/rules/**",
  "core/patterns/**",
  "core/kernel/**",
  "core/world/**",
  "core/storage/**",
  "core/objects/**",
  "core/words/**",
  "core/edges/**",
  "core/formats/**",
  "core/catalogue/**",
  "core/create/**",
  "core/io/**",
  "core/search/**",
  "core/index.ts",
  "library/**",
  "game/**",
  "view/**",
  "react/hooks/**",
  "react/picture/**",
  "react/interaction/**",
  "react/modules/**",
  "react/game/**",
  "react/use-life.ts",
  "react/{background,board,chart,children,controls,editor,figure,picker,timeline}/**",
].map((layer) => `./src/${layer}`);

const zones = LAYERS.flatMap((target, index) =>
  LAYERS.slice(index + 1).map((from) => ({
    target,
    from,
    message: "A folder may import only from the folders before it in LAYERS.",
  })),
);

const forbidImports = (files, regex, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores(["dist", "storybook-static", "coverage"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  reactHooks.configs.flat.recommended,
  {
    files: ["{src,stories}/**/*.{ts,tsx}"],
    ignores: ["src/**/assembly/**"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // The methods of `life`, of handles and of labels do not use `this`, and are made to be passed around.
      "@typescript-eslint/unbound-method": "off",
      "@typescript-eslint/no-misused-promises": [
        "error",
        { checksVoidReturn: { attributes: false } },
      ],
    },
  },
  {
    files: ["test/**/*.{js,jsx,cjs,mjs}"],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [
        createNodeResolver({ extensionAlias: { ".js": [".ts", ".tsx"] } }),
      ],
    },
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { zones }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/**/assembly/**"],
    plugins: { local: { rules: { "browser-support": browserSupport } } },
    // The README promises these versions.
    rules: { "local/browser-support": ["error", { chrome: 118, firefox: 115, safari: 17 }] },
  },
  forbidImports(["src/{core,game,view}/**"], "^react", "Only src/react may import React."),
  forbidImports(["stories/**"], "/src/", "Stories use the public exports, as users do."),
  {
    files: ["src/{core,game}/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        "window",
        "document",
        "navigator",
        "requestAnimationFrame",
      ],
    },
  },
);
