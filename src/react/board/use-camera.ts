import { useEffect, useMemo, useState } from "react";
import type { BaseWorld } from "../../core/world/base-world.js";
import type { Camera } from "../../view/camera/camera.js";
import type { CameraMode, Cameras } from "../../view/camera/modes.js";
import { onEachFrame } from "../../view/clock.js";
import { pictureOf, type Geometry } from "../../view/geometry.js";
import { singlePane, type Framing } from "../../view/scene.js";

interface CameraState {
  camera?: Camera;
  geometry?: Geometry;
  loaded?: unknown;
}

/** How a camera gets to where it is going: smoothly, in cuts, or as if it had always been there. */
export type CameraMotion = "animate" | "snap" | "settle";

/** Frames a world. The camera starts afresh when `loaded` changes. */
export function useCamera(
  mode: CameraMode,
  world: BaseWorld,
  geometry: Geometry,
  loaded: unknown,
  motion: CameraMotion,
  cameras: Cameras | undefined,
): Framing {
  const [state, setState] = useState<CameraState>({});
  let camera: Camera | undefined;
  let gliding = false;
  if (cameras && mode !== "fixed" && !geometry.outline) {
    const last = state.loaded === loaded && state.geometry === geometry ? state.camera : undefined;
    const isCurrent = last?.world === world && last.mode === mode;
    camera = isCurrent ? last : cameras.aimCamera(mode, world, geometry, last);
    if (motion !== "animate" && cameras.isAnimating(camera)) camera = cameras[motion](camera);
    gliding = cameras.isAnimating(camera);
  }
  if (camera !== state.camera) setState({ camera, geometry, loaded });

  useEffect(() => {
    if (!gliding || !cameras) return;
    return onEachFrame((seconds) =>
      setState((last) => ({
        ...last,
        camera: last.camera && cameras.advanceCamera(last.camera, seconds),
      })),
    );
  }, [gliding, cameras]);

  // A render that changed the state is done again at once, so only the state's camera is ever shown.
  const current = state.camera;
  return useMemo(
    () =>
      current && cameras
        ? cameras.framingOf(current)
        : singlePane(pictureOf(geometry), geometry.home),
    [current, geometry, cameras],
  );
}
