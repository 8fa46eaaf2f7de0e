import { useEffect, useMemo } from "react";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { GameState } from "../../game/game-state.js";
import { sameFields } from "../../game/same-content.js";
import { buildScene, extendTrail, type Trail } from "../../view/build-scene.js";
import type { TrackedCamera } from "../../view/camera/camera.js";
import { pageClock } from "../../view/clock.js";
import type { AncestryCache } from "../../view/coloring/ancestry-cache.js";
import { pictureOf, type Geometry } from "../../view/geometry.js";
import { getCameraMode, type LookProps } from "../../view/look.js";
import { singlePane, type Scene } from "../../view/scene.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { useColors, useReducedMotion } from "../hooks/use-media-query.js";
import type { Visibility } from "../hooks/use-root.js";
import type { Modules } from "../modules/loader.js";

/** The parts of a game's state that a picture needs. */
export type GameView = Pick<GameState, "world" | "origin" | "loaded" | "running" | "speed"> & {
  loop?: number;
};

/** The state that a picture carries over from the worlds that it has already shown. */
interface SceneMemory {
  readonly tracked?: TrackedCamera;
  readonly trail?: Trail;
  readonly ancestries?: AncestryCache;
}

interface SceneOptions extends Partial<Pick<Modules, "cameras" | "colorizer">> {
  geometry: Geometry;
  look: LookProps;
  cover: boolean;
  visibility: Visibility;
}

/** Builds the scene for a renderer from a game and the look props. */
export function useScene(
  game: GameView,
  { geometry, look, cover, visibility, cameras, colorizer }: SceneOptions,
): Scene {
  const { loaded } = game;
  const world = asBaseWorld(game.world);
  const mode = getCameraMode(look, loaded);
  const reducedMotion = useReducedMotion();
  const isWatched = visibility.seen && !visibility.hidden;
  const motion = !isWatched ? "settle" : reducedMotion ? "snap" : "animate";

  const [{ tracked, trail, ancestries }, setMemory] = useDerivedState<SceneMemory>({}, (last) => {
    const next = {
      tracked:
        mode === "fixed" || geometry.outline
          ? undefined
          : cameras?.trackCamera(last.tracked, { mode, world, geometry, loaded, motion }),
      trail: look.trail ? extendTrail(last.trail, world) : undefined,
      ancestries: colorizer?.trackAncestry(last.ancestries, world, game, look),
    };
    return sameFields(last, next) ? last : next;
  });

  const isCameraMoving = !!tracked && cameras!.isAnimating(tracked.camera);
  useEffect(() => {
    if (!isCameraMoving) return;
    return pageClock.subscribe(({ seconds }) =>
      setMemory(({ tracked, ...memory }) => ({
        ...memory,
        tracked: tracked && { ...tracked, camera: cameras!.advanceCamera(tracked.camera, seconds) },
      })),
    );
  }, [isCameraMoving, cameras, setMemory]);

  const framing = useMemo(
    () =>
      tracked ? cameras!.framingOf(tracked.camera) : singlePane(pictureOf(geometry), geometry.home),
    [tracked, geometry, cameras],
  );
  const colors = useColors();
  const [past, ancestry] = [trail?.past, ancestries?.latest];
  return useMemo(
    () =>
      buildScene(
        { world, geometry, framing, look, colors, cover, past, ancestry },
        colorizer?.applyLook,
      ),
    [world, geometry, framing, look, colors, cover, past, ancestry, colorizer],
  );
}
