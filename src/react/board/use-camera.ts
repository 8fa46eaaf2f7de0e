import { useEffect, useMemo, useState } from "react";
import type { BaseWorld } from "../../core/world/base-world.js";
import type { Camera } from "../../view/camera/camera.js";
import type { CameraMode, Cameras } from "../../view/camera/modes.js";
import { onEachFrame } from "../../view/clock.js";
import { pictureOf, type Geometry } from "../../view/geometry.js";
import type { Framing } from "../../view/scene.js";

interface CameraState {
  camera?: Camera;
  geometry?: Geometry;
  loaded?: unknown;
}

/** Frames a world. The camera starts afresh when `loaded` changes, and cuts unless it `glides`. */
export function useCamera(
  mode: CameraMode,
  world: BaseWorld,
  geometry: Geometry,
  loaded: unknown,
  glides: boolean,
  cameras: Cameras | undefined,
): Framing {
  const [state, setState] = useState<CameraState>({});
  let camera: Camera | undefined;
  let gliding = false;
  if (cameras && mode !== "fixed" && world.edges === "infinite") {
    const { aimCamera, glide, isGliding } = cameras;
    const last = state.loaded === loaded && state.geometry === geometry ? state.camera : undefined;
    camera =
      last?.world === world && last.mode === mode ? last : aimCamera(mode, world, geometry, last);
    if (!glides && isGliding(camera)) camera = glide(camera, Infinity);
    gliding = isGliding(camera);
  }
  if (camera !== state.camera) setState({ camera, geometry, loaded });

  useEffect(() => {
    if (!gliding || !cameras) return;
    const { glide } = cameras;
    return onEachFrame((seconds) =>
      setState((last) => ({ ...last, camera: last.camera && glide(last.camera, seconds) })),
    );
  }, [gliding, cameras]);

  // A render that changed the state is done again at once, so only the state's camera is ever shown.
  const current = state.camera;
  return useMemo(() => {
    if (current && cameras) return cameras.framingOf(current);
    return {
      panes: [{ frame: pictureOf(geometry), view: geometry.home }],
      arrows: [],
    };
  }, [current, geometry, cameras]);
}
