import { useEffect, useInsertionEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { GameState, HostOptions } from "../../game/game-state.js";
import { createGame, type GameDefinition } from "../../game/game.js";
import { LOAD_OPTION_NAMES, validateLoop, validateSpeed } from "../../game/options.js";
import type { LifeOptions } from "../../game/options.js";
import { sameContent } from "../../game/same-content.js";
import { pageClock } from "../../view/clock.js";
import { loader, useModules } from "../modules/loader.js";
import { splitProps } from "../split-props.js";
import { useStable } from "../hooks/use-derived-state.js";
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
  // `onSettled` is part of the full engine. The game plays on while that is fetched.
  const { errors } = useModules(
    given.onSettled && definition.findEngine({ edges: "infinite" }, {}).missing,
  );
  const load = useStable(splitProps(given, LOAD_OPTION_NAMES)[0], sameContent);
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
    badOptions: (missing ? null : state.optionsError) ?? badSpeed ?? badLoop ?? null,
    fetchError: (missing && errors[missing]) ?? null,
  };
}
