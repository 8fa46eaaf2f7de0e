// What "#bundled-engine" means on servers and in tests, whose HTML cannot wait for an import().
// The `imports` of package.json choose between this file, the browser's and Vite's.
import * as engine from "../../core/create/full-engine.js";
import * as cameras from "../../view/camera/camera.js";
import * as colorizer from "../../view/coloring/colorizer.js";
import * as interaction from "../interaction/interactive-picture.js";

export const bundled = { engine, cameras, colorizer, interaction };
