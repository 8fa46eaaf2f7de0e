// The "#bundled-engine" module for Vite, which resolves a `webworker` server with a browser's
// conditions. The build copies this file unchanged, so that the app's bundler evaluates the
// condition. Bundlers without `import.meta.env` and `import.meta.glob` also get this file, and find
// no import in it. The code avoids `?.`, which Turbopack cannot evaluate at build time.
export const bundled =
  import.meta.env && import.meta.env.SSR
    ? import.meta.glob("./bundled.js", { eager: true })["./bundled.js"].bundled
    : undefined;
