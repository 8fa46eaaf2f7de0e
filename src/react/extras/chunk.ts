import { isTree } from "../../core/patterns/pattern.js";
import { loadHashLife } from "../../core/worlds/hashlife-loader.js";
import { isWorld, type WorldOptions } from "../../core/worlds/world-options.js";
import { installExtras } from "./install.js";

/** Installs whatever these options may need. */
export async function installFor({ pattern }: WorldOptions): Promise<void> {
  installExtras();
  if (typeof pattern === "object" && !isWorld(pattern) && isTree(pattern)) await loadHashLife();
}
