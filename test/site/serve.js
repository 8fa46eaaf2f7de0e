import { readFileSync } from "node:fs";
import { preview } from "vite";

/** Serves the built Storybook from a sub-path, and lists what is in it. */
export async function serveSite() {
  const { entries } = JSON.parse(readFileSync("storybook-static/index.json", "utf8"));
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: "/some/folder/",
    build: { outDir: "storybook-static" },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const ofType = (wanted) => Object.values(entries).filter(({ type }) => type === wanted);
  return {
    address: server.resolvedUrls.local[0],
    entries,
    stories: ofType("story"),
    docsPages: ofType("docs"),
    close: () => server.close(),
  };
}
