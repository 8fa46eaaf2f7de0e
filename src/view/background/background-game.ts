import type { Engine } from "../../core/create/engine.js";
import { PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { beginRun, gameReducer, perform } from "../../game/game-reducer.js";
import { createBlankGame } from "../../game/game-state.js";
import type { BackgroundLayout, GameAction, GameState } from "../../game/game-state.js";
import type { GameDefinition } from "../../game/game.js";
import { findSmallestEngine } from "../../game/loading.js";
import { boardFor, cellSizeFor, createFirstWorld, onTorus } from "./first-world.js";
import { reseedQuietAreas } from "./reseed.js";

export interface BackgroundState extends GameState {
  /** The engine that made the loaded world, and so can store cells under its rule. */
  readonly loadedBy?: Engine;
  /** The layout that the world was last fitted to, and the loaded world that it came from. */
  readonly laidOut?: { readonly layout: BackgroundLayout; readonly source: World };
  /** The cell size in use, in CSS pixels. It is less than the layout's if a text would not fit. */
  readonly cellSize?: number;
  /** Whether a text or pattern is being held before the game starts. */
  readonly held?: boolean;
}

type BackgroundAction = GameAction | { type: "release" };

/** A soup has calmed down after this many generations. */
const WARM_UP_GENERATIONS = 24;

/** A game that takes the size of its box, and adds cells where it has become quiet. */
export const BACKGROUND_GAME: GameDefinition<BackgroundState, BackgroundAction> = {
  reducer: backgroundReducer,
  createBlankState: createBlankGame,
  findEngine: findSmallestEngine,
  isSuspended: ({ hostOptions, held, optionsError }) =>
    !hostOptions?.layout || !!held || !!optionsError,
};

function backgroundReducer(state: BackgroundState, action: BackgroundAction): BackgroundState {
  if (action.type === "release") return { ...state, held: false };
  let next = gameReducer(state, action);
  if ("engine" in action && next.runId !== state.runId) next = { ...next, loadedBy: action.engine };
  if (action.type === "recordOptions" || action.type === "resume") return applyLayout(next);
  if (action.type !== "tick" || next === state) return next;
  const world = reseedQuietAreas(
    asBaseWorld(next.world),
    next.world.generation - state.world.generation,
  );
  return world === next.world ? next : beginRun(next, world);
}

function applyLayout(state: BackgroundState): BackgroundState {
  const { hostOptions, laidOut, loaded, resetWorld: source } = state;
  const layout = hostOptions?.layout;
  const isSameSource = laidOut?.source === source;
  if (!layout || !loaded || (isSameSource && laidOut.layout === layout)) return state;
  return perform<BackgroundState>({ ...state, laidOut: { layout, source } }, (next) =>
    isSameSource && laidOut.layout.text === layout.text && !state.held
      ? resize(next, layout, laidOut.layout)
      : startAfresh(next, layout),
  );
}

function resize(
  state: BackgroundState,
  layout: BackgroundLayout,
  before: BackgroundLayout,
): BackgroundState {
  const world = asBaseWorld(state.world);
  const cellSize = before.cellSize === layout.cellSize ? state.cellSize! : layout.cellSize;
  const size = boardFor(layout.box, cellSize, world.setup);
  if (size.width === world.width && size.height === world.height) return { ...state, cellSize };
  const resized = onTorus(state.loadedBy ?? PLAIN_ENGINE, world.setup, size, world.runs());
  return { ...beginRun(state, resized), cellSize, loaded: { ...state.loaded!, continues: true } };
}

function startAfresh(
  state: BackgroundState,
  { box, text, ...layout }: BackgroundLayout,
): BackgroundState {
  const source = asBaseWorld(state.resetWorld);
  const cellSize = cellSizeFor(source, text, box, layout.cellSize);
  const size = boardFor(box, cellSize, source.setup);
  const first = createFirstWorld(state.loadedBy ?? PLAIN_ENGINE, source, text, size);
  const held = !!(text || source.population);
  const begun = {
    ...beginRun(state, first),
    cellSize,
    held,
    loaded: { options: state.loaded!.options },
  };
  return held ? begun : { ...begun, world: first.step(WARM_UP_GENERATIONS) };
}
