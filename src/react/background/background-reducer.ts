import type { Engine } from "../../core/create/engine.js";
import { PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import type { Size } from "../../core/rect.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { beginRun, gameReducer, perform } from "../../game/game-reducer.js";
import type { GameAction, GameState } from "../../game/game-state.js";
import {
  boardFor,
  cellSizeFor,
  createFirstWorld,
  onTorus,
} from "../../view/background/first-world.js";
import { reseedQuietAreas } from "../../view/background/reseed.js";

/** What a background's world has been laid out for. */
export interface BackgroundLayout {
  /** In CSS pixels. */
  readonly box: Size;
  readonly askedCellSize: number;
  readonly text: string | undefined;
  /** The world that the props loaded. */
  readonly source: World;
}

export interface BackgroundState extends GameState {
  /** The engine that made the loaded world, and so can store cells under its rule. */
  readonly loadedBy?: Engine;
  readonly layout?: BackgroundLayout;
  readonly cellSize?: number;
  /** Whether a text or pattern is being held before the game starts. */
  readonly held?: boolean;
}

export type BackgroundAction =
  GameAction | { type: "layOut"; layout: BackgroundLayout } | { type: "release" };

/** A soup is past its first flurry after so many generations. */
const HEAD_START = 24;

/** A game that takes the size of its box, and renews itself. */
export function backgroundReducer(
  state: BackgroundState,
  action: BackgroundAction,
): BackgroundState {
  if (action.type === "layOut")
    return perform<BackgroundState>({ ...state, layout: action.layout }, (next) =>
      layOut(next, state.layout),
    );
  if (action.type === "release") return { ...state, held: false };
  const next = gameReducer(state, action);
  if ("engine" in action && next.runId !== state.runId) return { ...next, loadedBy: action.engine };
  if (action.type !== "tick" || next === state) return next;
  const world = reseedQuietAreas(
    asBaseWorld(next.world),
    next.world.generation - state.world.generation,
  );
  return world === next.world ? next : beginRun(next, world);
}

function layOut(state: BackgroundState, before: BackgroundLayout | undefined): BackgroundState {
  const { box, askedCellSize, text, source } = state.layout!;
  const { loadedBy: engine = PLAIN_ENGINE } = state;
  const [world, loaded] = [asBaseWorld(state.world), asBaseWorld(source)];
  if (before?.source === source && before.text === text && !state.held) {
    const cellSize = before.askedCellSize === askedCellSize ? state.cellSize! : askedCellSize;
    const size = boardFor(box, cellSize, world.setup);
    if (size.width === world.width && size.height === world.height) return { ...state, cellSize };
    const resized = beginRun(state, onTorus(engine, world.setup, size, world.runs()));
    return { ...resized, cellSize, loaded: { ...state.loaded!, continues: true } };
  }

  const cellSize = cellSizeFor(loaded, text, box, askedCellSize);
  const opening = createFirstWorld(engine, loaded, text, boardFor(box, cellSize, loaded.setup));
  const held = !!(text || source.population);
  const begun = {
    ...beginRun(state, opening),
    cellSize,
    held,
    loaded: { options: state.loaded!.options },
  };
  return held ? begun : { ...begun, world: opening.step(HEAD_START) };
}
