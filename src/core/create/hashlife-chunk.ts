// This file is the target of `import()`, and the only entry to `storage/tree` and the macrocell
// reader.
export { parseMacrocell, worldFromTree } from "../formats/macrocell.js";
export { jumpOnPlane } from "../storage/tree/tree-world.js";
export { createTreePlayer } from "../storage/tree/tree-player.js";
