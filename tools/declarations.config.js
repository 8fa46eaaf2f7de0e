// A Rollup configuration that bundles the declarations which src/tsconfig.build.json emits.
// Types that several entries use go into shared files, so each is declared only once.
import { dts } from "rollup-plugin-dts";

const EMITTED = "node_modules/.cache/declarations";

export default {
  input: Object.fromEntries(
    ["index", "core/index", "library/index"].map((entry) => [entry, `${EMITTED}/${entry}.d.ts`]),
  ),
  external: /^react($|\/)/,
  plugins: [dts({ respectExternal: true })],
  onwarn(warning) {
    // Public types may mention internal ones, such as WorkOptions, which no entry exports by name.
    if (!warning.message.includes("private shared type exports")) throw new Error(warning.message);
  },
  output: ["dist/esm", "dist/cjs"].map((dir) => ({
    dir,
    chunkFileNames: ({ name }) => `types/${name.replace(/\.d$/, "")}.d.ts`,
    minifyInternalExports: false,
  })),
};
