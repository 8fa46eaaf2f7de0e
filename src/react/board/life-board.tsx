"use client";
import { forwardRef } from "react";
import type { LifeOptions } from "../hooks/use-game.js";
import { useRoot, type Forwarding } from "../hooks/use-root.js";
import { useAsViewer } from "../hooks/use-viewers.js";
import type { Life } from "../life.js";
import { BoardView, type BoardProps } from "./board-view.js";
import { StandaloneBoard } from "./standalone-board.js";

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
    <AttachedBoard {...props} life={life} forwardedRef={ref} />
  ) : (
    <StandaloneBoard {...props} forwardedRef={ref} />
  );
});

function AttachedBoard({ life, forwardedRef, ...props }: BoardProps & Forwarding & { life: Life }) {
  const root = useRoot(forwardedRef);
  useAsViewer(life.addViewer, root.visibility);
  return <BoardView {...props} {...root} game={life} />;
}
