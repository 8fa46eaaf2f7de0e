import { readFileSync } from "node:fs";
import { preview } from "vite";

/** Serves the stories' frame with a script that runs before all others. */
const startWith = (script) => ({
  name: "start-with",
  configurePreviewServer({ middlewares }) {
    const html = readFileSync("storybook-static/iframe.html", "utf8").replace(
      "<head>",
      () => `<head><script>${script}</script>`,
    );
    middlewares.use((request, response, next) =>
      request.url.includes("/iframe.html")
        ? response.setHeader("content-type", "text/html; charset=utf-8").end(html)
        : next(),
    );
  },
});

/** Serves the built Storybook from a sub-path, and lists what is in it. */
export async function serveSite(firstScript = "") {
  const { entries } = JSON.parse(readFileSync("storybook-static/index.json", "utf8"));
  const server = await preview({
    configFile: false,
    appType: "mpa",
    plugins: [startWith(firstScript)],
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
