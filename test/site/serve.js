import { readFileSync } from "node:fs";
import { serveFolder } from "../support/serve-folder.js";

/** Every story and docs page of the built Storybook, by its id. */
export const { entries } = JSON.parse(readFileSync("storybook-static/index.json", "utf8"));

export const entriesOfType = (wanted) =>
  Object.values(entries).filter(({ type }) => type === wanted);

/** A Vite plugin that injects a script before all others in the stories' iframe. */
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

/** Serves the built Storybook from a sub-path. */
export const serveSite = (firstScript = "") =>
  serveFolder("storybook-static", { plugins: [startWith(firstScript)], base: "/some/folder/" });
