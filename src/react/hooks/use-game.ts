import {
  startTransition,
  useEffect,
  useInsertionEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "react";
import { LifeError } from "../../core/errors.js";
import type { GameState, HostOptions, LoadOptions } from "../../game/game-state.js";
import { applyOptions, createGame, type GameDefinition } from "../../game/game.js";
import { LOAD_OPTION_NAMES, validateLoop, validateSpeed } from "../../game/options.js";
import type { LifeOptions } from "../../game/options.js";
import { sameContent } from "../../game/same-content.js";
import type { Change } from "../../game/store.js";
import { pageClock } from "../../view/clock.js";
import { loader, useModules } from "../modules/loader.js";
import { splitProps } from "../split-props.js";
import { useDerivedState, useStable } from "./use-derived-state.js";
import { useReducedMotion } from "./use-media-query.js";

/** Creates a game, passes a component's options to it, and returns the state to render. */
export function useGame<State extends GameState, Action>(
  definition: GameDefinition<State, Action>,
  given: LifeOptions,
  {
    needsViewer,
    mayIdle,
    layout: givenLayout,
  }: Pick<HostOptions, "needsViewer" | "mayIdle" | "layout">,
) {
  const { modules, errors } = useModules();
  const [load, unstableError] = useSteadyOptions(splitProps(given, LOAD_OPTION_NAMES)[0]);
  const { value: speed, error: badSpeed } = useMemo(
    () => validateSpeed(given.speed),
    [given.speed],
  );
  const layout = useStable(givenLayout, sameContent);
  const autoPlay = !useReducedMotion() && given.autoPlay;
  const options = useMemo(
    () => ({ load, speed, loop: given.loop, autoPlay, needsViewer, mayIdle, layout }),
    [load, speed, given.loop, autoPlay, needsViewer, mayIdle, layout],
  );

  const [{ snapshot, isReplayed }, receive] = useReducer(
    followStore<State>,
    undefined,
    (): Followed<State> => ({
      snapshot: applyOptions(definition, definition.createBlankState(), options, modules),
    }),
  );
  const [game] = useState(() =>
    createGame(definition, snapshot, { clock: pageClock, loader, onChange: receive }),
  );

  // Changed options show in this render. The store gets them only if React commits the render.
  const state = useMemo(
    () => applyOptions(definition, snapshot, options, modules),
    [definition, snapshot, options, modules],
  );
  useInsertionEffect(() => {
    const latest = game.getState();
    game.setSilently(
      latest === snapshot ? state : applyOptions(definition, latest, options, modules),
    );
    game.setCallbacks(given);
  });
  useEffect(() => {
    game.notify();
    // A replayed snapshot is not one of the store's. This update lands with the pending transition.
    const to = game.getState();
    if (isReplayed) startTransition(() => receive({ to }));
  }, [game, options, isReplayed]);
  useEffect(() => game.start(), [game]);

  const first = state.resetWorld.generation;
  const { value: loop, error: badLoop } = useMemo(
    () => validateLoop(given.loop, first),
    [given.loop, first],
  );
  const missing =
    state.pendingLoad && definition.findEngine(state.pendingLoad.options, modules).missing;
  return {
    game,
    state,
    loop,
    badOptions: unstableError ?? state.optionsError ?? badSpeed ?? badLoop ?? null,
    fetchError: (missing && errors[missing]) ?? null,
  };
}

interface Followed<State> {
  snapshot: State;
  isReplayed?: boolean;
}

/**
 * React receives the store's changes through a reducer and not through `useSyncExternalStore`, so
 * that a change made in a transition stays a transition. Usually the reducer just takes the store's
 * result. If an urgent render has skipped a transition, the later changes are replayed without it.
 */
const followStore = <State>(
  { snapshot }: Followed<State>,
  { from, to, replay }: Partial<Change<State>> & { to: State },
): Followed<State> =>
  replay && snapshot !== from ? { snapshot: replay(snapshot), isReplayed: true } : { snapshot: to };

/** Loading renders again. Options that differ this often in a row would do so forever. */
const MAX_RELOADS = 5;

/**
 * Returns the same object for as long as the options have the same content. Options that differ in
 * every render are not passed on. They give an error, which lasts until two renders agree.
 */
function useSteadyOptions(options: LoadOptions): [LoadOptions, LifeError | null] {
  const [sample, setSample] = useState<LoadOptions>();
  const [{ accepted, error }] = useDerivedState<{
    accepted: LoadOptions;
    reloads?: number;
    error?: LifeError;
  }>({ accepted: options }, (last) => {
    const { accepted, reloads = 0 } = last;
    if (sameContent(accepted, options)) return reloads ? { accepted } : last;
    if (reloads < MAX_RELOADS || sameContent(sample, options))
      return { accepted: options, reloads: reloads + 1 };
    const message = "The options differ in every render. Keep a random pattern in useState.";
    return last.error ? last : { ...last, error: new LifeError("invalid-option", message) };
  });

  // Taking a sample renders once more, which shows whether the options have become steady.
  // That second render takes no sample, because it would start an endless loop.
  const lastSampleRef = useRef(sample);
  useEffect(() => {
    if (error && sample === lastSampleRef.current) setSample(options);
    lastSampleRef.current = sample;
  }, [error, sample, options]);

  return [accepted, error ?? null];
}
