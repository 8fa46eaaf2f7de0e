import { preview } from "vite";

/** Serves a folder of static files on a free port. `options` are added to Vite's configuration. */
export async function serveFolder(outDir, options) {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
    ...options,
  });
  return { address: server.resolvedUrls.local[0], close: () => server.close() };
}
