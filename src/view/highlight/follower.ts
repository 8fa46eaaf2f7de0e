// Finds the outline of a highlight that follows its cells.
import { attempt } from "../../core/attempt.js";
import { checkInteger, listCells } from "../../core/checks.js";
import { runAhead } from "../../core/create/run-ahead.js";
import { fail, type LifeError } from "../../core/errors.js";
import { runsOfCells } from "../../core/patterns/runs.js";
import type { LiveCell } from "../../core/rect.js";
import { sameBoard } from "../../core/rules/board.js";
import { asBaseWorld, type BaseWorld } from "../../core/world/base-world.js";
import type { GameState } from "../../game/game-state.js";
import type { Snapshot } from "../../game/undo-stack.js";
import { alignTo } from "../geometry.js";
import { checkRect } from "../interaction/views.js";
import { createMark, type Mark, type Marked, type MarkedBoard } from "./mark.js";
import { createTrack, type Track } from "./track.js";

/** The parts of a game from which any of its generations can be computed. */
export interface Run extends Pick<GameState, "origin" | "loaded"> {
  readonly loop?: number;
  readonly undoStack?: readonly Snapshot[];
}

export interface FollowRequest extends Marked {
  readonly followFrom: number;
}

export interface Follower extends Pick<Run, "loaded"> {
  readonly request: FollowRequest;
  /** The world from which the cells were computed. */
  readonly source: BaseWorld;
  readonly track?: Track;
  readonly error?: LifeError;
}

/** Returns the follower for a run. That is `last` if the run has the same cells at `followFrom`. */
export function updateFollower(
  last: Follower | undefined,
  request: FollowRequest,
  { origin, loaded, undoStack = [] }: Run,
): Follower {
  const isEdited = loaded?.checkpoints?.at(-1) !== origin || !!loaded.continues;
  const isEditedLater = isEdited && origin.generation > request.followFrom;
  // The cells come from the last edit before `followFrom`, or else from the load.
  const edit = [...undoStack, { origin, loaded }].findLast(
    (run) => run.loaded === loaded && run.origin.generation <= request.followFrom,
  );
  const checkpoints =
    isEdited && edit ? [asBaseWorld(edit.origin)] : (loaded?.checkpoints ?? [asBaseWorld(origin)]);
  const source = checkpoints[0]!;
  // A board without an undo stack cannot look back past an edit.
  const isSameRun = isEditedLater && !edit && (last?.loaded === loaded || loaded?.continues);
  if (last?.request === request && (isSameRun || last.source === source)) return last;
  const { value: track, error } = attempt(() => createTrack(takeCells(checkpoints, request)));
  // A reader who erases the cells has made no mistake.
  return { request, loaded, source, track, error: isEdited ? undefined : error };
}

/** Returns the world at `followFrom`, with only the marked cells. */
function takeCells(checkpoints: readonly BaseWorld[], request: FollowRequest): BaseWorld {
  const first = checkpoints[0]!.generation;
  const followFrom = checkInteger("followFrom", request.followFrom);
  if (followFrom < first)
    fail(
      "invalid-option",
      `followFrom is ${followFrom}, but the game starts at generation ${first}.`,
    );
  const world =
    attempt(() => runAhead(checkpoints, followFrom - first)).value?.at(-1) ??
    fail("too-large", `followFrom ${followFrom} takes too long to compute during a render.`);

  const { area } = request;
  const cells = [
    ...(area ? world.cells(alignTo(1, checkRect("A Highlight's area", area))) : []),
    ...listCells(request.cells ?? []),
  ]
    .map(([x, y]): LiveCell => [x, y, world.get(x, y)])
    .filter(([, , state]) => state);
  if (!cells.length)
    fail("invalid-option", `A Highlight has no live cell to follow at generation ${followFrom}.`);
  return world.withCells(runsOfCells(cells));
}

/**
 * Returns the outline in a world, or `undefined` if the followed cells are not all alive there.
 * Throws if they cannot be followed.
 */
export function getFollowedMark(
  board: MarkedBoard,
  { request: { area, followFrom }, source, track, error }: Follower,
  world: BaseWorld,
  loop = Infinity,
): Mark | undefined {
  if (followFrom > loop)
    fail(
      "invalid-option",
      `followFrom is ${followFrom}, but the game loops after generation ${loop}.`,
    );
  if (error) throw error;
  if (!track || world.rule !== source.rule || !sameBoard(world.setup.board, source.setup.board))
    return;
  const { cells, boxes } = track.getPhase(world.generation);
  if (!cells.length || !cells.every(([x, y]) => world.get(x, y))) return;

  const parts: Marked[] = area ? boxes.map((area) => ({ area })) : [{ cells }];
  return {
    path: parts.map((part) => createMark(board, part)!.path).join(""),
    labelBox: createMark(board, { area: track.getSteadyBox(world.generation) })!.labelBox,
  };
}
