import { useCallback, useEffect, useMemo } from "react";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { GameState } from "../../game/game-state.js";
import type { Snapshot } from "../../game/undo-stack.js";
import { buildScene, extendTrail, type Trail } from "../../view/build-scene.js";
import type { TrackedCamera } from "../../view/camera/camera.js";
import type * as Cameras from "../../view/camera/cameras-chunk.js";
import { pageClock } from "../../view/clock.js";
import type { AncestryCache } from "../../view/coloring/ancestry-cache.js";
import type * as Colorizer from "../../view/coloring/colorizer-chunk.js";
import { pictureOf, type Geometry } from "../../view/geometry.js";
import { getCameraMode, type LookProps } from "../../view/look.js";
import { singlePane, type Scene } from "../../view/scene.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { useFold } from "../hooks/use-fold.js";
import { useColors, useReducedMotion } from "../hooks/use-media-query.js";
import type { Visibility } from "../hooks/use-root.js";

/** The parts of a game's state that a picture needs. */
export type GameView = Pick<GameState, "world" | "origin" | "loaded" | "running" | "speed"> & {
  loop?: number;
  undoStack?: readonly Snapshot[];
};

interface SceneOptions {
  /** The optional modules, once they have loaded. */
  cameras: typeof Cameras | undefined;
  colorizer: typeof Colorizer | undefined;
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

  const [tracked, setTracked] = useDerivedState<TrackedCamera | undefined>(undefined, (last) =>
    mode === "fixed" || geometry.outline
      ? undefined
      : cameras?.trackCamera(last, { mode, world, geometry, loaded, motion }),
  );
  const isFirstWorld = world === loaded?.checkpoints?.at(-1) && !loaded.continues;
  const trail = useFold(
    useCallback(
      (last?: Trail) =>
        look.trail ? extendTrail(isFirstWorld ? undefined : last, world) : undefined,
      [look, world, isFirstWorld],
    ),
  );
  const ancestries = useFold(
    useCallback(
      (last?: AncestryCache) => colorizer?.trackAncestry(last, world, game, look),
      [colorizer, world, game, look],
    ),
  );

  const isCameraMoving = !!tracked && cameras!.isAnimating(tracked.camera);
  useEffect(() => {
    if (!isCameraMoving) return;
    return pageClock.subscribe(({ seconds }) =>
      setTracked(
        (last) => last && { ...last, camera: cameras!.advanceCamera(last.camera, seconds) },
      ),
    );
  }, [isCameraMoving, cameras, setTracked]);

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
