// Computes everything that a `LifeFigure` shows, in one call and without state.
import { FULL_ENGINE } from "../core/create/full-engine.js";
import { encloses, grow, union } from "../core/rect.js";
import { runToEnd } from "../core/task.js";
import { asBaseWorld, BaseWorld } from "../core/world/base-world.js";
import { isWorld } from "../core/world/world.js";
import { gameReducer } from "../game/game-reducer.js";
import { createBlankGame, type GameState, type LoadOptions } from "../game/game-state.js";
import { framingOf, trackCamera } from "./camera/camera.js";
import { getFrameRange } from "./export/frame-range.js";
import { getScenes } from "./export/frames.js";
import { geometryOf, pictureOf, project, type Geometry } from "./geometry.js";
import { drifted, envelopeOf, tightPane } from "./interaction/tight.js";
import { cellsShown, checkView, paneAround, type View } from "./interaction/views.js";
import {
  checkLook,
  getCameraMode,
  getPreferredView,
  type CameraMode,
  type LookProps,
} from "./look.js";
import { cellPath, getPathRegion, roundRect } from "./paths.js";
import { singlePane, type Framing, type Scene } from "./scene.js";
import { COLORS, OPACITIES } from "./theme.js";

export interface FigureInputs {
  readonly load: LoadOptions;
  readonly look: LookProps;
  readonly view: View | undefined;
  /** The number of frames, or `"period"` for a seamless loop if the pattern repeats. */
  readonly generations: number | "period";
}

export interface FigureScenes {
  /** The world as it was loaded. */
  readonly world: BaseWorld;
  readonly geometry: Geometry;
  /** The pattern's name, if it has one. */
  readonly name?: string;
  /** The framing of the first frame, which also positions children and highlights. */
  readonly framing: Framing;
  /** Whether the view moves with a spaceship. */
  readonly drifts: boolean;
  /** Whether the last frame leads smoothly into the first. */
  readonly isSeamless: boolean;
  readonly length: number;
  /** The first frame. */
  readonly still: Scene;
  /** The frames, which are computed lazily. */
  readonly scenes: Iterable<Scene>;
}

/** The number of dead cells between an animation and the edge of its picture. */
const PADDING = 2;

/**
 * Loads a pattern as a board does, and returns its frames. Throws a `LifeError` for invalid input.
 */
export function getFigureScenes({
  load,
  look,
  view: givenView,
  generations,
}: FigureInputs): FigureScenes {
  checkLook(look);
  checkView(givenView);
  const loaded = loadGame(load);
  if (loaded.actionError) throw loaded.actionError;
  const onPlane = generations === "period" ? moveShipToPlane(loaded, load) : undefined;
  const game = onPlane ?? loaded;

  const world = asBaseWorld(game.world);
  const geometry = geometryOf(world.setup.board, world.setup.rule.neighborhood);
  const view = givenView ?? getPreferredView(load.pattern, look);

  const mode = onPlane ? "fixed" : getCameraMode(look, game.loaded);

  let framing = getFirstFraming(
    world,
    geometry,
    view,
    generations !== 1 && mode === "split" ? "fit" : mode,
  );
  const shown = cellsShown(geometry, framing.panes[0]!.view);
  const options = { colorBy: look.colorBy, view: view === "tight" ? undefined : shown };
  const { first, length, bounds, velocity } = runToEnd(getFrameRange(world, generations, options));

  // An animation has no camera, so one view must contain all of its generations.
  if (length > 1 && bounds) {
    const isFixed = view || geometry.outline || mode === "fixed";
    const isCutOff = !encloses(shown, bounds);
    const pane =
      view === "tight"
        ? tightPane(geometry, { area: bounds, since: 0, velocity }, 0)
        : !isFixed && isCutOff && paneAround(geometry, union(shown, grow(bounds, PADDING)));
    if (pane) framing = singlePane(pane.frame, pane.view);
  }

  function drawCellsAt(frame: number) {
    const view = drifted(framing.panes[0]!.view, project(geometry, velocity), frame);
    return cellPath(first.step(frame), getPathRegion(geometry, roundRect(view)));
  }
  const isSeamless = length > 1 && drawCellsAt(0) === drawCellsAt(length);
  // The first frame of a seamless loop needs the trail of the generations before it.
  const skipped = look.trail && isSeamless ? length * Math.ceil(OPACITIES.length / length) : 0;
  function* getShownScenes() {
    const inputs = { geometry, framing, look, colors: COLORS, cover: false };
    for (const scene of getScenes({ first, velocity, length: skipped + length }, inputs, game))
      if (scene.world.generation >= first.generation + skipped) yield scene;
  }
  const drifts = velocity.some(Boolean);
  return {
    world,
    name: game.loaded!.name,
    geometry,
    framing,
    drifts,
    isSeamless,
    length,
    still: getShownScenes().next().value!,
    scenes: getShownScenes(),
  };
}

const loadGame = (options: LoadOptions) =>
  gameReducer(createBlankGame(), { type: "load", options, engine: FULL_ENGINE });

/**
 * Returns the game on the plane if its pattern is a spaceship on a default torus. The spaceship
 * takes hundreds of generations to go around that torus. On the plane, a view that moves with the
 * spaceship repeats after one period.
 */
function moveShipToPlane({ world }: GameState, load: LoadOptions): GameState | undefined {
  if (load.edges || world.edges !== "torus" || isWorld(load.pattern)) return;
  const game = loadGame({ ...load, edges: "infinite", width: world.width, height: world.height });
  const isShip =
    game.loaded && envelopeOf(asBaseWorld(game.world), undefined)?.velocity.some(Boolean);
  return isShip ? game : undefined;
}

/** Returns the framing that a board has before its camera or the user moves the view. */
function getFirstFraming(
  world: BaseWorld,
  geometry: Geometry,
  view: View | undefined,
  mode: CameraMode,
): Framing {
  const envelope = view === "tight" ? envelopeOf(world, undefined) : undefined;
  const pane =
    view === "tight"
      ? envelope && tightPane(geometry, envelope, world.generation)
      : view && paneAround(geometry, view);
  if (pane) return singlePane(pane.frame, pane.view);
  if (geometry.outline || mode === "fixed") return singlePane(pictureOf(geometry), geometry.home);
  return framingOf(
    trackCamera(undefined, { mode, world, geometry, loaded: null, motion: "settle" }).camera,
  );
}
