// What "#bundled-engine" means in Vite, which resolves a `webworker` server with a browser's
// conditions. The build copies this file as it is, for the app's bundler to settle. Bundlers that
// lack `import.meta.env` and `.glob` also come here, and see no import at all. Turbopack cannot fold `?.`.
export const bundled =
  import.meta.env && import.meta.env.SSR
    ? import.meta.glob("./bundled.js", { eager: true })["./bundled.js"].bundled
    : undefined;
