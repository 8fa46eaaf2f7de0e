export const CAMERA_MODES = ["fixed", "follow", "fit", "split"] as const;

/** How the window moves over a world that has no end. Later releases may add more. */
export type CameraMode = (typeof CAMERA_MODES)[number];

/** The code of the cameras that move. A bounded board does not need it, so it is passed in. */
export type Cameras = typeof import("./camera.js");
