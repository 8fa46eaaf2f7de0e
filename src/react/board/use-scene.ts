import { useMemo, useState } from "react";
import { asBaseWorld, type BaseWorld } from "../../core/world/base-world.js";
import type { GameState } from "../../game/game-state.js";
import type { Colorizer } from "../../view/coloring/options.js";
import { geometryOf } from "../../view/geometry.js";
import type { Scene } from "../../view/scene.js";
import { OPACITIES } from "../../view/theme.js";
import { useColors, useReducedMotion } from "../hooks/use-media-query.js";
import type { Visibility } from "../hooks/use-root.js";
import type { BoardEngine } from "../modules/board-engine.js";
import type { LookProps } from "./look.js";
import { useCamera } from "./use-camera.js";

/** What a board draws of a game. */
export type Game = Pick<GameState, "world" | "origin" | "loaded" | "running"> & { loop?: number };

/** Turns a game and a look into what a renderer draws. */
export function useScene(
  game: Game,
  look: LookProps & { cover?: boolean },
  { seen, hidden }: Visibility,
  engine: BoardEngine | undefined,
  colorizer: Colorizer | undefined,
): Scene {
  const { origin, loaded, running } = game;
  const {
    camera = loaded?.needsFit ? "fit" : "follow",
    cellShape = "square",
    trail,
    cover = false,
  } = look;
  const { colorBy, cellColor, cellGap, grid = true } = look;
  const world = asBaseWorld(game.world);
  const { board, rule } = world.setup;
  const geometry = useMemo(() => geometryOf(board, rule.neighborhood), [board, rule.neighborhood]);
  const reducedMotion = useReducedMotion();
  const motion = !seen || hidden ? "settle" : reducedMotion ? "snap" : "animate";
  const framing = useCamera(camera, world, geometry, loaded, motion, engine?.cameras);
  const past = useTrail(trail ? world : undefined);
  const colors = useColors();

  const applyLook = useMemo(() => colorizer?.createColorist(), [colorizer]);

  return useMemo(() => {
    const cellStyle = { shape: cellShape };
    // Dying cells are a trail of their own.
    const layers =
      engine && world.states > 2
        ? engine.layersOfStates(world, colors.alive, cellStyle)
        : [world, ...past]
            .map((cells, age) => ({
              cells,
              color: colors.alive,
              cellStyle,
              opacity: age ? OPACITIES[age] : undefined,
            }))
            .reverse();
    const plain = {
      world,
      layersIn: () => layers,
      geometry,
      ...framing,
      grid: !!grid,
      cellShape,
      colors,
      cover,
    };
    const cellLook = { cellShape, grid, colorBy, cellColor, cellGap };
    return applyLook?.(plain, cellLook, { origin, loaded, running, engine }) ?? plain;
  }, [
    world,
    past,
    geometry,
    framing,
    colors,
    cover,
    applyLook,
    cellShape,
    grid,
    colorBy,
    cellColor,
    cellGap,
    origin,
    loaded,
    running,
    engine,
  ]);
}

const NO_TRAIL: BaseWorld[] = [];

/** The worlds that were shown just before this one, latest first. */
function useTrail(world: BaseWorld | undefined): BaseWorld[] {
  const [shown, setShown] = useState({ world, past: NO_TRAIL });
  if (shown.world === world) return shown.past;
  const last = shown.world;
  const elapsed =
    world && last?.setup.board === world.setup.board ? world.generation - last.generation : -1;
  // An edit leaves the trail as it is.
  const past =
    elapsed < 0
      ? NO_TRAIL
      : elapsed
        ? [last!, ...shown.past].slice(0, OPACITIES.length - 1)
        : shown.past;
  setShown({ world, past });
  return past;
}
