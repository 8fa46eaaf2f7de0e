import { useReducer } from "react";
import type { Cell } from "../../core/rect.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import { gameReducer } from "../../game/game-reducer.js";
import { blankGame, type GameState } from "../../game/game-state.js";
import { firstActions, useGame, type LifeOptions } from "../hooks/use-game.js";
import { useRoot, type Forwarding } from "../hooks/use-root.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import { findStandaloneEngine } from "../modules/standalone-engine.js";
import { isRestyled } from "../style-overrides.js";
import { BoardView, type BoardProps } from "./board-view.js";
import { expectedGeometry } from "./expected-geometry.js";
import { BOARD_LABELS } from "./labels.js";
import { PauseButton } from "./pause-button.js";
import { ROOT_STYLE } from "./use-root-style.js";

/** A board that holds its own game. It keeps no history, and rests while it is off screen. */
export function StandaloneBoard({ forwardedRef, ...props }: LifeOptions & BoardProps & Forwarding) {
  const {
    pattern,
    rule,
    edges,
    width,
    height,
    margin,
    startAt,
    speed,
    autoPlay,
    loop,
    onSettled,
    ...rest
  } = props;
  const options = { pattern, rule, edges, width, height, margin, startAt, speed, loop, onSettled };
  const root = useRoot(forwardedRef);
  // The pause button is placed against the root, even if a CSP has dropped the server's styles.
  useServerStyle(root.rootRef, isRestyled(props, "root") ? {} : ROOT_STYLE);
  const { seen, hidden } = root.visibility;
  const [state, dispatch] = useReducer(gameReducer<GameState>, options, (first) =>
    firstActions(findStandaloneEngine, first).reduce(gameReducer, blankGame()),
  );
  const { badOptions, fetchError, ...timing } = useGame(
    {
      state,
      dispatch,
      dispatchInRender: dispatch,
      findEngine: findStandaloneEngine,
      suspended: hidden || !!state.optionsError,
    },
    { ...options, autoPlay: (autoPlay ?? "visible") === "visible" ? seen : autoPlay },
  );

  const labels = resolveLabels(BOARD_LABELS, props.labels);
  const button = autoPlay !== false && (
    <PauseButton
      running={state.running}
      label={state.running ? labels.pause : labels.play}
      dispatch={dispatch}
      classNames={props.classNames}
      unstyled={props.unstyled}
    />
  );
  // The props are all that it has, so while they are bad there is no board to show.
  const loaded = badOptions ? null : state.loaded;
  const error = badOptions ?? fetchError ?? state.actionError;
  const game = {
    ...state,
    ...timing,
    loaded,
    error,
    canDismissError: error === state.actionError,
    dismissError: () => dispatch({ type: "dismissError" }),
    set: (cells: Iterable<Cell>, state: number) =>
      dispatch({ type: "set", cells: [...cells], state }),
  };
  const expected = state.pendingLoad && !badOptions ? expectedGeometry(options) : undefined;
  return <BoardView {...rest} {...root} game={game} expected={expected} button={button} />;
}
