import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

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
    files: ["test/**/*.{js,jsx,cjs,mjs}"],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  forbidImports(["src/core/**"], "^react|/(react|view)/", "The core knows no view and no React."),
  forbidImports(["src/view/**"], "^react|/react/", "The view knows no React."),
  forbidImports(["stories/**"], "/src/", "Stories use the public exports, as users do."),
  {
    files: ["src/core/**"],
    rules: { "no-restricted-globals": ["error", "window", "document", "navigator"] },
  },
);
