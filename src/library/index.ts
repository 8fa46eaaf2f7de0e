export type { LibraryKind, LibraryPattern } from "./define.js";
export { library } from "./library.js";
export * from "./patterns.js";
