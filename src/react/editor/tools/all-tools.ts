import { draw } from "./draw.js";
import { pan } from "./pan.js";
import { select } from "./select.js";
import { stamp } from "./stamp.js";
import type { PointerTool } from "./tool-names.js";
import type { Tool } from "./tool.js";

export const TOOLS: Record<PointerTool, Tool> = { draw, pan, stamp, select };
