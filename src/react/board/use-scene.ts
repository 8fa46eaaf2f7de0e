import { useMemo, useState } from "react";
import { asBaseWorld, type BaseWorld } from "../../core/world/base-world.js";
import type { Cameras } from "../../view/camera/modes.js";
import { geometryOf } from "../../view/geometry.js";
import type { Scene } from "../../view/scene.js";
import { OPACITIES } from "../../view/theme.js";
import { useColors, useReducedMotion } from "../hooks/use-media-query.js";
import type { Visibility } from "../hooks/use-root.js";
import type { GameState } from "../state/game-state.js";
import type { LookProps } from "./look.js";
import { useCamera } from "./use-camera.js";

/** Turns a game and a look into what a renderer draws. */
export function useScene(
  game: Pick<GameState, "world" | "loaded">,
  {
    camera: mode = game.loaded?.oversized ? "fit" : "follow",
    cellShape = "square",
    grid = true,
    trail,
    cover = false,
  }: LookProps & { cover?: boolean },
  { seen, hidden }: Visibility,
  cameras: Cameras | undefined,
): Scene {
  const world = asBaseWorld(game.world);
  const { board, rule } = world.setup;
  const geometry = useMemo(() => geometryOf(board, rule.neighborhood), [board, rule.neighborhood]);
  const reducedMotion = useReducedMotion();
  const motion = !seen || hidden ? "settle" : reducedMotion ? "cut" : "glide";
  const framing = useCamera(mode, world, geometry, game.loaded, motion, cameras);
  const past = useTrail(trail ? world : undefined);
  const colors = useColors();

  return useMemo(
    () => ({ worlds: [world, ...past], geometry, ...framing, grid, cellShape, colors, cover }),
    [world, past, geometry, framing, grid, cellShape, colors, cover],
  );
}

const NO_TRAIL: BaseWorld[] = [];

/** The worlds that were shown just before this one, latest first. */
function useTrail(world: BaseWorld | undefined): BaseWorld[] {
  const [shown, setShown] = useState({ world, past: NO_TRAIL });
  if (shown.world === world) return shown.past;
  const last = shown.world;
  const follows =
    world && last?.setup.board === world.setup.board && last.generation < world.generation;
  const past = follows ? [last, ...shown.past].slice(0, OPACITIES.length - 1) : NO_TRAIL;
  setShown({ world, past });
  return past;
}
