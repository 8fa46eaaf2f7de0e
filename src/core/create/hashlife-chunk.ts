// This file is the target of `import()`, and the only entry to `storage/tree` and the macrocell
// reader.
export { parseMacrocell, worldFromTree } from "../formats/macrocell.js";
export { createTreePlayer } from "../storage/tree/tree-player.js";
export { findSettling } from "./find-settling.js";
export { jumpTask } from "./jump-task.js";
