import { latePart } from "../../core/late-part.js";

export const CAMERA_MODES = ["fixed", "follow", "fit", "split"] as const;

/** How the window moves over an `infinite` world. Later releases may add more. */
export type CameraMode = (typeof CAMERA_MODES)[number];

/** The cameras that move, which a board of plain edges does not need. */
export const cameras = latePart<typeof import("./camera.js")>();
