// Serves a small React app that uses the built package, as the page of a stranger would.
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { buildSync } from "esbuild";
import { expect, onTestFinished } from "vitest";
import { withPage } from "../consumers/support/browser.js";
import { ROOT } from "../consumers/support/processes.js";

const PRELUDE = `import * as React from "react"; import { flushSync } from "react-dom";
  import * as L from "react-lifeboard";`;

const bundle = (code, resolveDir, options) =>
  buildSync({
    stdin: { contents: PRELUDE + code, loader: "jsx", resolveDir },
    bundle: true,
    write: false,
    logLevel: "error",
    tsconfigRaw: "{}",
    define: { "process.env.NODE_ENV": '"production"' },
    ...options,
  }).outputFiles;

function renderOnServer(source, folder) {
  const code = `import { renderToString } from "react-dom/server"; ${source};
    export const html = renderToString(<App />);`;
  const [{ text }] = bundle(code, folder, { platform: "node", format: "cjs" });
  const module = {};
  new Function("module", "require", text)(module, createRequire(import.meta.url));
  return module.exports.html;
}

/** Returns the source of an `App` that renders some JSX after running `body`. */
export const app = (jsx, body = "") => `function App() { ${body}; return <>${jsx}</>; }`;

/**
 * Serves `source`, which defines `App` and calls the library `L`, until the test ends. `mode` is
 * "client", "hydrate" or "static". React and the library are resolved from `folder`.
 */
export async function serveApp(source, { mode = "client", css = "", csp, folder = ROOT } = {}) {
  const start =
    mode === "client" ? "createRoot(root).render(<App />)" : "hydrateRoot(root, <App />)";
  const code = `import { createRoot, hydrateRoot } from "react-dom/client"; ${source};
    const root = document.getElementById("root"); ${start};`;
  const scripts =
    mode === "static" ? [] : bundle(code, folder, { format: "esm", splitting: true, outdir: "/" });
  const html = `<!doctype html><meta charset="utf-8"><style nonce="n">body { margin: 0 } ${css}</style>
    <div id="root">${mode === "client" ? "" : renderOnServer(source, folder)}</div>
    ${scripts.length ? '<script type="module" src="/stdin.js"></script>' : ""}`;

  const server = createServer(({ url }, response) => {
    if (csp) response.setHeader("content-security-policy", csp);
    response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
    response.end(url === "/" ? html : scripts.find(({ path }) => path === url)?.text);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Opens an app in Chromium and passes the page to `inspect`. Fails if the page throws. */
export async function withApp(source, { mode, css, csp, folder, ...pageOptions }, inspect) {
  const address = await serveApp(source, { mode, css, csp, folder });
  return withPage(address, pageOptions, async ({ page, violations }) => {
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    await page.waitForLoadState();
    const result = await inspect(page, violations);
    expect(errors).toEqual([]);
    return result;
  });
}

export const getGeneration = async (page) =>
  Number(await page.locator("[data-generation]").first().getAttribute("data-generation"));

/** Returns the share of an element's pixels that pass `test`, a function of red, green and blue. */
export async function measureShare(page, selector, test) {
  const png = await page.screenshot({ clip: await page.locator(selector).first().boundingBox() });
  return page.evaluate(`(async () => {
    const bytes = Uint8Array.from(atob("${png.toString("base64")}"), (each) => each.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const [{ data }, test] = [context.getImageData(0, 0, image.width, image.height), ${test}];
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += test(...data.subarray(at, at + 3));
    return (4 * count) / data.length;
  })()`);
}

/** Whether a pixel is clearly darker than a white page. */
export const isInk = (red, green, blue) => red + green + blue < 690;
