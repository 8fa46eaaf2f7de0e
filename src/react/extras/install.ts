import { installExtensions } from "../../core/worlds/install-extensions.js";
import { aimCamera, glide, isGliding, framingOf } from "../../view/camera/camera.js";
import { cameras } from "../../view/camera/modes.js";

/** Adds all that the one-line embed leaves out: readers, rules, the plane, `bounce`, `margin` and cameras. */
export function installExtras(): void {
  installExtensions();
  cameras.install({ aimCamera, glide, isGliding, framingOf });
}
