// The target of import(). It is the only way into `storage/tree` and the macrocell reader.
export { parseMacrocell, worldFromTree } from "../formats/macrocell.js";
export { jumpOnPlane } from "../storage/tree/tree-world.js";
