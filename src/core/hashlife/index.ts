// The entry of the chunk that `importHashLife` fetches. Nothing else imports from this folder.
export { parseMacrocell, worldFromTree } from "./macrocell.js";
export { jumpOnPlane } from "./tree-world.js";
