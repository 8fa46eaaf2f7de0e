import { useEffect, useState } from "react";
import type { BaseWorld } from "../../core/worlds/base-world.js";
import {
  aimCamera,
  glide,
  isGliding,
  type Camera,
  type CameraMode,
} from "../../view/camera/camera.js";
import { onEachFrame } from "../../view/clock.js";
import type { Geometry } from "../../view/geometry.js";

/** A few steps back are followed. Further back, as on a reset, the camera starts afresh. */
const LONGEST_REWIND = 16;

/** A camera that keeps up with a world. It starts afresh when `loaded` changes, and cuts unless `glides`. */
export function useCamera(
  mode: CameraMode,
  world: BaseWorld,
  geometry: Geometry,
  loaded: unknown,
  glides: boolean,
): Camera {
  const [state, setState] = useState(() => ({
    loaded,
    geometry,
    camera: aimCamera(mode, world, geometry),
  }));
  const stands = mode === "fixed" || world.edges !== "infinite";
  const rewound = world.generation < state.camera.world.generation - LONGEST_REWIND;
  const continues =
    !rewound &&
    state.loaded === loaded &&
    state.geometry === geometry &&
    state.camera.mode === mode;

  let { camera } = state;
  if (!continues || (!stands && camera.world !== world)) {
    camera = aimCamera(mode, world, geometry, continues ? camera : undefined);
  }
  if (!glides && isGliding(camera)) camera = glide(camera, Infinity);
  if (camera !== state.camera) setState({ loaded, geometry, camera });

  const gliding = isGliding(camera);
  useEffect(() => {
    if (gliding)
      return onEachFrame((seconds) =>
        setState((last) => ({ ...last, camera: glide(last.camera, seconds) })),
      );
  }, [gliding]);
  return camera;
}
