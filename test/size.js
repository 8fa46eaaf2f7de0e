// Bundles the built package as an app would, and holds each use of it to a budget.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const entry = (path) =>
  JSON.stringify(fileURLToPath(new URL(`../dist/esm/${path}`, import.meta.url)));

const BUDGETS = [
  {
    name: "LifeBoard, up front",
    limit: 24_300,
    code: `export { LifeBoard } from ${entry("index.js")}`,
  },
  {
    name: "useLife, up front",
    limit: 46_200,
    code: `export { useLife } from ${entry("index.js")}`,
  },
  {
    name: "One pattern of the library",
    limit: 1000,
    code: `export { snark } from ${entry("library/index.js")}`,
  },
  {
    name: "One of the named patterns",
    limit: 1000,
    code: `export { pulsar } from ${entry("library/index.js")}`,
  },
  {
    name: "The whole library",
    limit: 42_000,
    code: `export { library } from ${entry("library/index.js")}`,
  },
  {
    name: "All else, lazy chunks too",
    limit: 172_000,
    lazy: true,
    code: `export * from ${entry("index.js")}; export * from ${entry("core/index.js")}`,
  },
];

async function bundle(code) {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "app",
        resolveId: (id) => (id === "app" ? id : null),
        load: (id) => (id === "app" ? code : null),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: "app",
        external: /^react($|\/)/,
        preserveEntrySignatures: "allow-extension",
      },
    },
  });
  return output;
}

function loadedUpFront(chunks) {
  const loaded = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded];
}

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} kB`;

console.log("Minified and gzipped, without React:");
for (const { name, limit, code, lazy } of BUDGETS) {
  const chunks = await bundle(code);
  const size = (lazy ? chunks : loadedUpFront(chunks)).reduce(
    (sum, chunk) => sum + gzipSync(chunk.code, { level: 9 }).length,
    0,
  );
  console.log(
    `  ${name.padEnd(30)}${kilobytes(size)} of ${kilobytes(limit)}${size > limit ? "  OVER BUDGET" : ""}`,
  );
  if (size > limit) process.exitCode = 1;
}
