"use client";
import { forwardRef, useState } from "react";
import type { Cell } from "../../core/rect.js";
import { STANDALONE_GAME } from "../../game/game.js";
import { GAME_OPTION_NAMES, type LifeOptions } from "../../game/options.js";
import { useGame } from "../hooks/use-game.js";
import type { Forwarding } from "../hooks/use-root.js";
import { splitProps } from "../split-props.js";
import type { Life } from "../use-life.js";
import { BoardView, type BoardProps } from "./board-view.js";
import { expectedGeometry } from "./expected-geometry.js";

interface Standalone extends LifeOptions {
  /** A game from `useLife` to draw. Without it, the board holds a game of its own. */
  life?: undefined;
}

interface Attached extends Partial<Record<keyof LifeOptions, never>> {
  /** A game from `useLife` to draw. Without it, the board holds a game of its own. */
  life: Life;
}

/** The props of {@link LifeBoard}: either a `life`, or the options for a game of its own. */
export type LifeBoardProps = BoardProps & (Standalone | Attached);

/**
 * Draws a game of Life. By itself it starts to play once it has been seen on screen.
 *
 * @example <LifeBoard pattern="pulsar" />
 */
export const LifeBoard = forwardRef<HTMLDivElement, LifeBoardProps>(function LifeBoard(
  { life, ...props },
  ref,
) {
  return life ? (
    <BoardView {...props} game={life} forwardedRef={ref} />
  ) : (
    <StandaloneBoard {...props} forwardedRef={ref} />
  );
});

/** A board that holds its own game. It keeps no history, and pauses while it is off screen. */
function StandaloneBoard(props: LifeOptions & BoardProps & Forwarding) {
  const [options, rest] = splitProps(props, GAME_OPTION_NAMES);
  const autoPlay = options.autoPlay ?? "visible";
  const { game, state, loop, badOptions, fetchError } = useGame(
    STANDALONE_GAME,
    { ...options, autoPlay },
    true,
  );
  const [actions] = useState(() => ({
    toggle: () => game.dispatch({ type: "toggle" }),
    dismissError: () => game.dispatch({ type: "dismissError" }),
    set: (cells: Iterable<Cell>, state: number) =>
      game.dispatch({ type: "set", cells: [...cells], state }),
    addViewer: game.addViewer,
  }));

  const error = badOptions ?? fetchError ?? state.actionError;
  // The props are the board's only source of a game, so it shows none while they are bad.
  const loaded = badOptions ? null : state.loaded;
  const pending =
    state.pendingLoad && !badOptions
      ? { pattern: options.pattern, geometry: expectedGeometry(options) }
      : undefined;
  return (
    <BoardView
      {...rest}
      game={{
        ...state,
        ...actions,
        loop,
        loaded,
        error,
        canDismissError: error === state.actionError,
      }}
      pending={pending}
      toggle={autoPlay === false ? undefined : actions.toggle}
    />
  );
}
