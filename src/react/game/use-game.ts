import {
  useEffect,
  useInsertionEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { LifeError } from "../../core/errors.js";
import type { GameState, HostOptions, LoadOptions } from "../../game/game-state.js";
import { createGame, type GameDefinition } from "../../game/game.js";
import { LOAD_OPTION_NAMES, validateLoop, validateSpeed } from "../../game/options.js";
import type { LifeOptions } from "../../game/options.js";
import { sameContent } from "../../game/same-content.js";
import { pageClock } from "../../view/clock.js";
import { loader, useModules } from "../modules/loader.js";
import { splitProps } from "../split-props.js";
import { useDerivedState, useStable } from "../hooks/use-derived-state.js";
import { useReducedMotion } from "../hooks/use-media-query.js";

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
  const { errors } = useModules();
  const [load, unstableError] = useStableOptions(splitProps(given, LOAD_OPTION_NAMES)[0]);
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

  const [game] = useState(() => createGame(definition, pageClock, loader));
  // Changed options show in this render. The game adopts them only if React commits the render.
  const [getState, getMissing] = useMemo(
    () => [() => game.getStateWith(options), () => game.getMissingModule(options)],
    [game, options],
  );
  const state = useSyncExternalStore(game.subscribe, getState, getState);
  const missing = useSyncExternalStore(game.subscribe, getMissing, getMissing);
  // An insertion effect runs before the effects of children, which may call the game's methods.
  useInsertionEffect(() => game.commit(options, given));
  useEffect(() => game.notify(), [game, options]);
  useEffect(() => game.start(), [game]);

  const first = state.resetWorld.generation;
  const { value: loop, error: badLoop } = useMemo(
    () => validateLoop(given.loop, first),
    [given.loop, first],
  );
  return {
    game,
    state,
    loop,
    isWaitingForCode: !!missing,
    badOptions:
      unstableError ?? (missing ? null : state.optionsError) ?? badSpeed ?? badLoop ?? null,
    fetchError: (missing && errors[missing]) ?? null,
  };
}

/**
 * Each change of the options repeats the render. Options that change in more consecutive renders
 * than this are assumed to change in every render, which would be an endless loop.
 */
const MAX_RELOADS = 5;

/**
 * Returns the same options object for as long as its content is the same. Options that change in
 * every render are ignored, and give an error that lasts until two renders have equal options.
 */
function useStableOptions(options: LoadOptions): [LoadOptions, LifeError | null] {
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
    const changed = LOAD_OPTION_NAMES.find((name) => !sameContent(accepted[name], options[name]));
    const message = `The ${changed} option changes in every render. Keep its value in useState.`;
    return last.error ? last : { ...last, error: new LifeError("invalid-option", message) };
  });

  // Storing a sample causes one more render, which shows whether the options are stable now. That
  // render must not store another sample, or the loop would never end.
  const lastSampleRef = useRef(sample);
  const rejected = error && options;
  useEffect(() => {
    if (rejected && sample === lastSampleRef.current) setSample(rejected);
    lastSampleRef.current = sample;
  }, [rejected, sample]);

  return [accepted, error ?? null];
}
