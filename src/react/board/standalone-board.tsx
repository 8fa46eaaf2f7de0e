import { useReducer } from "react";
import { preloadExtras } from "../extras/preload.js";
import { startingOptions, useGame, type LifeOptions } from "../hooks/use-game.js";
import { useRoot, type Forwarding } from "../hooks/use-root.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import { createGameState, gameReducer, type GameState } from "../state/game-reducer.js";
import { wordsOf } from "../words.js";
import { BoardView, type BoardProps } from "./board-view.js";
import { BOARD_LABELS } from "./labels.js";
import { PauseButton } from "./pause-button.js";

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
    onSettled,
    ...rest
  } = props;
  const options = startingOptions({ pattern, rule, edges, width, height, margin, startAt, speed });
  const root = useRoot(forwardedRef);
  // A button that is added later has its style, and must not fly to the corner of the page.
  useServerStyle(root.rootRef, { position: props.style?.position ?? "relative" });
  const { seen, hidden } = root.visibility;
  const [state, dispatch] = useReducer(gameReducer<GameState>, options, (first) => {
    preloadExtras();
    return createGameState(first);
  });
  const error = useGame(
    state,
    dispatch,
    { ...options, autoPlay: autoPlay ?? seen, onSettled },
    hidden || !!state.error,
  );

  const words = wordsOf(BOARD_LABELS, props.labels);
  const button = autoPlay !== false && (
    <PauseButton
      running={state.running}
      label={state.running ? words.pause : words.play}
      dispatch={dispatch}
    />
  );
  // The props are all that it has, so while they are bad there is no board to show.
  const game = { world: state.world, loaded: error ? null : state.loaded, error };
  return <BoardView {...rest} {...root} game={game} button={button} />;
}
