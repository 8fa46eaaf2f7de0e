// The target of import(). Bundlers warn if one module is imported both statically and dynamically.
export * from "../interaction/interactive-picture.js";
