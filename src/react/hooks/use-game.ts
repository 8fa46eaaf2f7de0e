import { useEffect, useMemo, useState, type Dispatch } from "react";
import { attempt } from "../../core/attempt.js";
import { checkInteger } from "../../core/checks.js";
import type { Settled } from "../../core/objects/settling.js";
import { checkSpeed, DEFAULT_SPEED } from "../../game/game-state.js";
import type { GameAction, GameState, LoadAction, LoadOptions } from "../../game/game-state.js";
import type { FindEngine } from "../modules/find-engine.js";
import { useClock } from "./use-clock.js";
import { useLazy } from "./use-lazy.js";
import { useReducedMotion } from "./use-media-query.js";
import { useOptionChanges } from "./use-option-changes.js";
import { useSettling } from "./use-settling.js";

/** What `useLife` and a standalone `LifeBoard` take. A changed world option or `startAt` starts afresh. */
export interface LifeOptions extends LoadOptions {
  /** Generations a second, 10 unless given. `Infinity` is as fast as the page can bear. */
  speed?: number;
  /**
   * Whether to start playing. It never does under reduced motion, or with a B0 rule. With `"visible"`
   * it plays only while a board that shows it is on screen, which is a standalone board's default.
   */
  autoPlay?: boolean | "visible";
  /** The generation after which play starts again. Edits at the first generation are kept, and later ones are not. */
  loop?: number;
  /** Called once when the board dies out or starts to repeat, and again after each load or edit. */
  onSettled?: (settled: Settled) => void;
}

/** A game's reducer, and where its loads get their engine. */
interface Game {
  state: GameState;
  dispatch: Dispatch<GameAction>;
  /** Dispatches during a render, which must have no other effect. */
  dispatchInRender: Dispatch<GameAction>;
  findEngine: FindEngine;
  /** Whether the clock rests, even if the game is running. */
  suspended: boolean;
}

/** The action that loads some options now, or defers them until their code has been fetched. */
export function loadOrDefer(
  findEngine: FindEngine,
  options: LoadOptions,
  fromProps = false,
): GameAction {
  const load: LoadAction = { type: "load", options, fromProps };
  const { engine } = findEngine(options ?? {});
  return engine ? { ...load, engine } : { type: "defer", load };
}

function loadOptionsOf({ pattern, rule, edges, width, height, margin, startAt }: LifeOptions) {
  return { pattern, rule, edges, width, height, margin, startAt };
}

/** The actions that take a blank game to its first state. */
export function firstActions(findEngine: FindEngine, options: LifeOptions): GameAction[] {
  const { value: speed = DEFAULT_SPEED } = validateSpeed(options.speed);
  return [{ type: "setSpeed", speed }, loadOrDefer(findEngine, loadOptionsOf(options), true)];
}

const validateSpeed = (speed = DEFAULT_SPEED) => attempt(() => checkSpeed(speed));

const validateLoop = (loop: number | undefined, first: number) =>
  attempt(() => (loop == null ? undefined : checkInteger("loop", loop, first)));

/**
 * Connects a game's reducer to all that is not pure: its props, fetches, the clock and callbacks.
 * Returns the loop in force, what is wrong with the options, and why a pending load is still waiting.
 */
export function useGame(game: Game, options: LifeOptions) {
  const { state, dispatch, dispatchInRender, findEngine, suspended } = game;

  // Changed options are dispatched during the render, so that no frame shows the old ones.
  const { value: speed, error: badSpeed } = useMemo(
    () => validateSpeed(options.speed),
    [options.speed],
  );
  const [appliedSpeed, setAppliedSpeed] = useState(speed);
  if (speed !== appliedSpeed) {
    setAppliedSpeed(speed);
    if (speed !== undefined) dispatchInRender({ type: "setSpeed", speed });
  }
  const unstableOptions = useOptionChanges(loadOptionsOf(options), (changed) =>
    dispatchInRender(loadOrDefer(findEngine, changed, true)),
  );

  const { pendingLoad } = state;
  const { engine, missing } = pendingLoad ? findEngine(pendingLoad.options) : {};
  const fetchError = useLazy(missing);
  useEffect(() => {
    if (pendingLoad && engine) dispatch({ type: "resume", load: pendingLoad, engine });
  }, [pendingLoad, engine, dispatch]);

  const reducedMotion = useReducedMotion();
  const on = !!options.autoPlay && !reducedMotion && !!state.loaded;
  const changes = on !== state.autoPlay;
  useEffect(() => {
    if (changes) dispatch({ type: "autoPlay", on });
  }, [changes, on, dispatch]);

  const first = state.resetWorld.generation;
  const { value: loop, error: badLoop } = useMemo(
    () => validateLoop(options.loop, first),
    [options.loop, first],
  );
  const checkSettled = useSettling(state, options.onSettled);
  useClock(state, dispatch, checkSettled, state.running && !pendingLoad && !suspended, loop);

  const badOptions = unstableOptions ?? state.optionsError ?? badSpeed ?? badLoop ?? null;
  return { loop, badOptions, fetchError };
}
