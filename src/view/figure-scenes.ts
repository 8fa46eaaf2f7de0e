// Computes everything that a `LifeFigure` shows, in one call and without state.
import { findNamedPattern } from "../core/catalogue/named-pattern.js";
import { resolvePattern } from "../core/create/create-world-with.js";
import { FULL_ENGINE } from "../core/create/full-engine.js";
import { encloses, grow, middleOf, union } from "../core/rect.js";
import { runToEnd } from "../core/task.js";
import { asBaseWorld, type BaseWorld } from "../core/world/base-world.js";
import { isWorld } from "../core/world/world.js";
import { gameReducer } from "../game/game-reducer.js";
import { createBlankGame, type GameState, type LoadOptions } from "../game/game-state.js";
import { framingOf, trackCamera } from "./camera/camera.js";
import { getFrameRange, type FrameRange } from "./export/frame-range.js";
import { getScenes } from "./export/frames.js";
import { geometryOf, pictureOf, rectAround, type Geometry, type Point } from "./geometry.js";
import { envelopeOf, tightPane } from "./interaction/tight.js";
import { cellsShown, checkView, paneAround, type View } from "./interaction/views.js";
import { checkLook, getCameraMode, getPreferredView, usesHistory } from "./look.js";
import type { CameraMode, LookProps } from "./look.js";
import { singlePane, type Framing, type Pane, type Scene } from "./scene.js";
import { COLORS, OPACITIES } from "./theme.js";

export interface FigureInputs {
  readonly load: LoadOptions;
  readonly look: LookProps;
  readonly view: View | undefined;
  /** The number of frames, or `"period"` for a seamless loop if the pattern repeats. */
  readonly generations: number | "period";
  /** The latest generation from which a highlight follows cells, if any does. */
  readonly followFrom?: number;
  /** Returns the factor by which a tight view grows, to make room for labels. */
  readonly getTightZoom: (geometry: Geometry) => number;
}

export interface FigureScenes extends Pick<FrameRange, "length" | "velocity"> {
  /** The game as it was loaded. */
  readonly game: GameState;
  readonly geometry: Geometry;
  /** Computes the frames one by one. */
  readonly scenes: Generator<Scene, void>;
}

/** The number of dead cells between an animation and the edge of its picture. */
const PADDING = 2;
/** The budget for stepping through the frames once, which is about 0.4 s. */
const MAX_STEPPING_COST = 4e7;

/**
 * Loads a pattern as a board does, and returns its frames. Throws a `LifeError` for invalid input.
 */
export function getFigureScenes(inputs: FigureInputs): FigureScenes {
  const { load, look, generations, followFrom } = inputs;
  checkLook(look);
  checkView(inputs);
  const loaded = loadGame(load);
  if (loaded.actionError) throw loaded.actionError;
  const view = inputs.view ?? getPreferredView(load.pattern, look);
  const isFixed = view ? view !== "tight" : look.camera === "fixed";
  const onPlane = generations === "period" && !isFixed ? moveShipToPlane(loaded, load) : undefined;
  const game = onPlane ?? loaded;

  const world = asBaseWorld(game.world);
  const geometry = geometryOf(world.setup.board, world.setup.rule.neighborhood);
  const camera = onPlane ? "fixed" : getCameraMode(look, game.loaded);
  const mode = generations !== 1 && camera === "split" ? "fit" : camera;
  const envelope = view === "tight" ? envelopeOf(world, undefined) : undefined;
  const viewPane =
    view === "tight"
      ? envelope && tightPane(geometry, envelope, world.generation)
      : view && paneAround(geometry, view);
  const first = viewPane ? toFraming(viewPane) : getCameraFraming(world, geometry, mode);

  const shown = cellsShown(geometry, first.panes[0]!.view);
  const range = runToEnd(
    getFrameRange(world, generations, {
      colorBy: look.colorBy,
      view: view === "tight" ? undefined : shown,
      isFixed,
      followFrom,
      maxCost: MAX_STEPPING_COST,
    }),
  );
  const { length, bounds, repeats } = range;

  /** Returns the velocity of the view, and the pane that replaces the first one, if any. */
  function chooseView(): { pane?: Pane | false | null; velocity: Point } {
    // An oscillator or spaceship has the tight view of a board, which fits all of its phases.
    const isCropped = length > 1 || inputs.view === "tight";
    if (viewPane && envelope && (envelope.isPeriodic || !isCropped)) return envelope;
    const { velocity } = range;
    if (view === "tight" && isCropped)
      return {
        velocity,
        pane: bounds && tightPane(geometry, { area: bounds, since: 0, velocity }, 0),
      };
    // An animation has no camera, so one view must contain all of its generations.
    const isCutOff =
      length > 1 && !isFixed && !geometry.outline && bounds && !encloses(shown, bounds);
    return {
      velocity,
      pane: isCutOff && paneAround(geometry, union(shown, grow(bounds, PADDING))),
    };
  }
  const { pane, velocity } = chooseView();
  const zoom = view === "tight" && (pane || viewPane) ? inputs.getTightZoom(geometry) : 1;
  const framing = zoomOut(pane ? toFraming(pane) : first, zoom);

  // The first frame of a loop needs the trail of the frames before it, so a later cycle is shown.
  // That is left out if it would change the colors of the generations that were asked for.
  const mayShift =
    followFrom === undefined &&
    (generations === "period" || !usesHistory({ ...look, trail: false }));
  const skipped =
    look.trail && repeats && mayShift ? length * Math.ceil(OPACITIES.length / length) : 0;
  function* getShownScenes() {
    const frames = { first: range.first, velocity, length: skipped + length };
    for (const scene of getScenes(
      frames,
      { geometry, framing, look, colors: COLORS, cover: false },
      game,
    ))
      if (scene.world.generation >= range.first.generation + skipped) yield scene;
  }
  return { game, geometry, length, velocity, scenes: getShownScenes() };
}

const loadGame = (options: LoadOptions) =>
  gameReducer(createBlankGame(), { type: "load", options, engine: FULL_ENGINE });

/** Whether the edges come from the props or from a file, and not from a default. */
function hasChosenEdges({ pattern, edges, rule }: LoadOptions): boolean {
  const source = resolvePattern(FULL_ENGINE, pattern, rule);
  if (edges || isWorld(source)) return true;
  const isFile = typeof pattern === "string" && !findNamedPattern(pattern);
  const hasSuffix = [rule, source.rule].some(
    (each) => typeof each === "string" && each.includes(":"),
  );
  return hasSuffix || (isFile && !!source.board);
}

/**
 * Returns the game on the plane if its pattern is a spaceship on a default torus. The spaceship
 * takes hundreds of generations to go around that torus. On the plane, a view that moves with the
 * spaceship repeats after one period.
 */
function moveShipToPlane({ world }: GameState, load: LoadOptions): GameState | undefined {
  if (world.edges !== "torus" || hasChosenEdges(load)) return;
  const { width, height } = world;
  const game = loadGame({ ...load, edges: "infinite", width, height });
  const { area, velocity } = (game.loaded && envelopeOf(asBaseWorld(game.world), undefined)) ?? {};
  // On a torus that is too small, the spaceship would run into itself.
  const fits = area && area.width + 1 < width && area.height + 1 < height;
  return fits && velocity!.some(Boolean) ? game : undefined;
}

const toFraming = ({ frame, view }: Pane) => singlePane(frame, view);

function zoomOut(framing: Framing, zoom: number): Framing {
  if (zoom === 1) return framing;
  const { frame, view } = framing.panes[0]!;
  return singlePane(frame, rectAround(middleOf(view), zoom * view.width, zoom * view.height));
}

/** Returns the framing that a board's camera starts with. */
function getCameraFraming(world: BaseWorld, geometry: Geometry, mode: CameraMode): Framing {
  if (geometry.outline || mode === "fixed") return singlePane(pictureOf(geometry), geometry.home);
  return framingOf(
    trackCamera(undefined, { mode, world, geometry, loaded: null, motion: "settle" }).camera,
  );
}
