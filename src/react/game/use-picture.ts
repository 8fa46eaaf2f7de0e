import { useMemo } from "react";
import { attempt } from "../../core/attempt.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import { sameFields } from "../../game/same-content.js";
import { canPaint } from "../../view/canvas/load-painter.js";
import { geometryOf, type Geometry } from "../../view/geometry.js";
import { checkLook, needsColorizer, type LookProps } from "../../view/look.js";
import { useLatch, useStable } from "../hooks/use-derived-state.js";
import type { Visibility } from "../hooks/use-root.js";
import { useModules, type Modules } from "../modules/loader.js";
import { useScene, type GameView } from "../picture/use-scene.js";

interface PictureOptions {
  visibility: Visibility;
  cover?: boolean;
  /** The predicted geometry of a game that has not loaded yet. */
  expected?: Geometry;
  /** Whether the component needs the interaction module. */
  interactive?: boolean;
  /** Modules that the component imports itself, and that are therefore not fetched. */
  imported?: Partial<Modules>;
}

const MAX_SVG_CELLS = 128 * 128;
const DEFAULT_LOOK: LookProps = {};

/**
 * Turns a game into the props of a picture, for boards, editors and backgrounds. It validates the
 * look props, fetches the modules that the look and the world need, builds the scene and chooses
 * the renderer. It measures nothing, so the server and the browser render the same markup.
 */
export function usePicture(game: GameView, givenLook: LookProps, options: PictureOptions) {
  const { visibility, cover = false, expected, interactive, imported } = options;
  const stableLook = useStable(givenLook, sameFields);
  const badLook = attempt(() => checkLook(stableLook)).error;
  const look = badLook ? DEFAULT_LOOK : stableLook;
  const { board, rule } = asBaseWorld(game.world).setup;
  const geometry = useMemo(() => geometryOf(board, rule.neighborhood), [board, rule.neighborhood]);

  const renderer = look.renderer ?? "auto";
  const isLarge = board.width * board.height > MAX_SVG_CELLS;
  const onCanvas = renderer === "canvas" || (renderer === "auto" && isLarge);

  const shape = game.loaded ? geometry : expected;
  const needed = [
    shape && !shape.outline && look.camera !== "fixed" && "cameras",
    needsColorizer(look, game.world) && "colorizer",
    interactive && "interaction",
  ].filter((name) => name && !imported?.[name as keyof Modules]) as (keyof Modules)[];
  const { modules: fetched, errors } = useModules(...needed, onCanvas && canPaint() && "painter");
  const { cameras, colorizer, interaction, painter } = { ...fetched, ...imported };
  const fetchError = needed.map((name) => errors[name]).find(Boolean);
  // A new board waits for its code. A board that is already on screen stays there meanwhile.
  const hasCode = useLatch(
    !!game.loaded && (needed.every((name) => fetched[name]) || !!fetchError),
  );

  const scene = useScene(game, { geometry, look, cover, visibility, cameras, colorizer });
  return {
    /** The props for {@link Picture}. */
    picture: { scene, onCanvas, painter, offScreen: visibility.hidden },
    isReady: hasCode && !!game.loaded,
    interaction,
    badLook,
    fetchError: fetchError ?? (onCanvas ? errors.painter : undefined),
  };
}
