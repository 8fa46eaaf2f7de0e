/** In a browser bundle nothing is preloaded: a board fetches chunk.ts when it turns out to need it. */
export function preloadExtras(): void {}
