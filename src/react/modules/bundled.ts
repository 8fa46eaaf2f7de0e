// The "#bundled-engine" module for servers and tests, where rendering cannot wait for an import().
// The `imports` of package.json choose between this file, bundled.browser.ts and bundled.vite.js.
import * as engine from "../../core/create/full-engine.js";
import * as cameras from "../../view/camera/camera.js";
import * as colorizer from "../../view/coloring/colorizer.js";
import * as interaction from "../interaction/interactive-picture.js";

export const bundled = { engine, cameras, colorizer, interaction };
