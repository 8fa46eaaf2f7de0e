import type { Engine } from "../../core/create/engine.js";
import { PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import { isPattern } from "../../core/patterns/pattern.js";
import { areaOf, encloses, middleOf, rectBetween, type Rect, type Size } from "../../core/rect.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { beginRun, gameReducer, perform } from "../../game/game-reducer.js";
import { createBlankGame, type GameAction, type GameState } from "../../game/game-state.js";
import type { GameDefinition } from "../../game/game.js";
import { findSmallestEngine } from "../../game/find-engine.js";
import { sameContent } from "../../game/same-content.js";
import type { Geometry } from "../geometry.js";
import { positionAt } from "../interaction/positions.js";
import { getBoardSize, getGeometry, storeOnTorus } from "./board.js";
import { createSoup, createTile, repeatTile, type Seed, type Soup } from "./first-soup.js";
import {
  createFormation,
  getHeldShare,
  holdShape,
  type Formation,
  type Schedule,
} from "./formation.js";
import { breakRepetition, reseedQuietAreas } from "./reseed.js";
import { fitShape, type Room, type Shape } from "./shape.js";

/** A background's measurements and content. */
export interface BackgroundLayout extends Schedule {
  /** The size of the background in CSS pixels. */
  readonly box: Size;
  readonly cellSize: number;
  /** The part of the box in which the shape is shown. Defaults to all of it. */
  readonly target?: Rect;
  /** The shape to show in place of the loaded pattern. */
  readonly shape?: Shape;
  readonly seed?: Seed;
}

export interface BackgroundState extends GameState {
  /** The engine that created the loaded world, and therefore supports its rule. */
  readonly loadedBy?: Engine;
  /** The layout that was last applied, and the loaded world that it was applied to. */
  readonly laidOut?: { readonly layout: BackgroundLayout; readonly source: World };
  /** The cell size in use, in CSS pixels. It is less than the layout's if the shape would not fit. */
  readonly cellSize?: number;
  readonly formation?: Formation;
  /** The time for which the game has played. */
  readonly seconds?: number;
}

/**
 * The game of a background. Its board is as large as its box, and it adds cells to inactive areas.
 */
export const BACKGROUND_GAME: GameDefinition<BackgroundState, never> = {
  reducer: backgroundReducer,
  createBlankState: createBlankGame,
  findEngine(options, modules) {
    const found = findSmallestEngine(options, modules);
    // The loaded world is never stepped, so its rule need not suit its board.
    return found.engine ? { engine: { ...found.engine, checkRuleOnBoard: undefined } } : found;
  },
  isSuspended: ({ hostOptions, laidOut, optionsError }) =>
    !hostOptions?.layout || !laidOut || !!optionsError,
};

function backgroundReducer(state: BackgroundState, action: GameAction): BackgroundState {
  let next = gameReducer(state, action);
  if (action.type === "load" && next.runId !== state.runId)
    next = { ...next, loadedBy: action.engine };
  if (action.type === "recordOptions" || action.type === "load") return applyLayout(next);
  if (action.type !== "tick" || next === state) return next;
  return afterStep(next, next.world.generation - state.world.generation, action.seconds);
}

/** Whether a shape is held on an otherwise empty board. */
const isShapeAlone = ({ laidOut, formation, seconds = 0 }: BackgroundState) =>
  !!formation && !startsWithSoup(laidOut!.layout) && seconds <= laidOut!.layout.hold;

const startsWithSoup = ({ seed, hold }: BackgroundLayout) =>
  seed !== undefined || hold === Infinity;

const FRAMES_PER_SECOND = 60;

function afterStep(
  stepped: BackgroundState,
  generations: number,
  tickSeconds = 0,
): BackgroundState {
  // A game that steps in every frame may fall short of its speed, so there the clock's time counts.
  const { speed } = stepped;
  const seconds = Math.max(generations / speed, speed >= FRAMES_PER_SECOND ? tickSeconds : 0);
  const state = { ...stepped, seconds: stepped.seconds! + seconds };
  const { layout } = state.laidOut!;
  let world = asBaseWorld(state.world);
  if (!isShapeAlone(state)) world = reseedQuietAreas(world, generations);
  if (layout.seed !== undefined) world = breakRepetition(world, generations);
  const share = getHeldShare(layout, state.seconds);
  if (state.formation && share) world = holdShape(world, state.formation, share);
  return world === state.world ? state : beginRun(state, world);
}

function applyLayout(state: BackgroundState): BackgroundState {
  const { hostOptions, laidOut, loaded, resetWorld: source } = state;
  const layout = hostOptions?.layout as BackgroundLayout | undefined;
  const before = laidOut?.source === source ? laidOut.layout : undefined;
  if (!layout || !loaded || before === layout) return state;
  const continues =
    before &&
    before.seed === layout.seed &&
    sameContent(before.shape, layout.shape) &&
    !(state.formation && (!state.seconds || isShapeAlone(state)));
  return perform<BackgroundState>(state, (next) => ({
    ...(continues ? resize(next, layout) : startOver(next, layout)),
    laidOut: { layout, source },
  }));
}

/** Cells shrink to no less than this many CSS pixels to fit a shape. */
const MIN_CELL_PX = 3;

/** Returns the board for a layout, with the largest cells, up to the wanted size, at which its shape fits. */
function planBoard({ resetWorld, loaded }: BackgroundState, layout: BackgroundLayout) {
  const source = asBaseWorld(resetWorld);
  const { pattern } = loaded!.options;
  const isAnchored = isPattern(pattern) && !!pattern.anchored;
  const shape = layout.shape ?? (source.bounds && { world: source, isAnchored });
  for (let { cellSize } = layout; ; cellSize = Math.ceil(Math.min(cellSize - 1, cellSize * 0.9))) {
    const size = getBoardSize(layout.box, cellSize, source.setup);
    if (!shape) return { cellSize, size, formation: undefined };
    const { runs, fits } = fitShape(
      shape,
      findRoom(getGeometry(size, source.setup), cellSize, layout.target),
    );
    if (fits || cellSize <= MIN_CELL_PX)
      return { cellSize, size, formation: createFormation(runs, size, fits && !layout.shape) };
  }
}

function findRoom(geometry: Geometry, cellSize: number, target: Rect | undefined): Room {
  const { home, rowHeight, board } = geometry;
  if (!target) return { ...areaOf(board), isTarget: false };
  const [x, y] = middleOf(target);
  const [column, row] = positionAt(geometry, [home.x + x / cellSize, home.y + y / cellSize]);
  const countCells = (pixels: number) => Math.max(1, Math.floor(pixels / cellSize));
  const [width, height] = [countCells(target.width), countCells(target.height / rowHeight)];
  return { x: column - (width >> 1), y: row - (height >> 1), width, height, isTarget: true };
}

function createFirstSoup(
  { loadedBy = PLAIN_ENGINE, resetWorld }: BackgroundState,
  size: Size,
  seed: Seed | undefined,
): Soup {
  const { setup } = asBaseWorld(resetWorld);
  return seed === undefined
    ? createSoup(loadedBy, setup, size)
    : repeatTile(loadedBy, createTile(loadedBy, setup, seed), size);
}

function startOver(state: BackgroundState, layout: BackgroundLayout): BackgroundState {
  const { size, cellSize, formation } = planBoard(state, layout);
  const setup = { ...asBaseWorld(state.resetWorld).setup, generation: 0 };
  const soup =
    !formation || startsWithSoup(layout) ? createFirstSoup(state, size, layout.seed) : undefined;
  let world = soup?.world ?? storeOnTorus(state.loadedBy ?? PLAIN_ENGINE, setup, size, () => {});
  if (formation) world = holdShape(world, formation);
  const loaded = { options: state.loaded!.options };
  return {
    ...beginRun(state, soup?.origin ?? world),
    world,
    cellSize,
    formation,
    seconds: 0,
    loaded,
  };
}

/** Resizes the board. Cells that still fit stay in place, and any new area gets random cells. */
function resize(state: BackgroundState, layout: BackgroundLayout): BackgroundState {
  const old = asBaseWorld(state.world);
  const { size, cellSize, formation } = planBoard(state, layout);
  let world = old;
  if (size.width !== old.width || size.height !== old.height) {
    const soup = encloses(old.extent, areaOf(size))
      ? undefined
      : createFirstSoup(state, size, layout.seed).world;
    world = storeOnTorus(state.loadedBy ?? PLAIN_ENGINE, old.setup, size, (visit) => {
      old.runs()(visit);
      soup?.runs(rectBetween(old.width, 0, size.width, old.height))(visit);
      soup?.runs(rectBetween(0, old.height, size.width, size.height))(visit);
    });
  }
  if (state.formation && formation && getHeldShare(layout, state.seconds!) === 1)
    world = holdShape(holdShape(world, { ...state.formation, cells: [] }), formation);
  const next = { ...state, cellSize, formation };
  return world === old
    ? next
    : { ...beginRun(next, world), loaded: { ...state.loaded!, continues: true } };
}
