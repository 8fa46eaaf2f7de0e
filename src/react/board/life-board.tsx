"use client";
import { forwardRef, useState } from "react";
import { attempt } from "../../core/attempt.js";
import { findNamedPattern } from "../../core/catalogue/named-pattern.js";
import { chooseSetup } from "../../core/create/choose-setup.js";
import { resolvePattern } from "../../core/create/create-world-with.js";
import type { Engine } from "../../core/create/engine.js";
import { PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { EMPTY_PATTERN } from "../../core/patterns/pattern.js";
import type { Cell } from "../../core/rect.js";
import { CONWAY_RULE, type RuleDefinition } from "../../core/rules/rule.js";
import { STANDALONE_GAME } from "../../game/game.js";
import { GAME_OPTION_NAMES, type LifeOptions } from "../../game/options.js";
import { geometryOf } from "../../view/geometry.js";
import { usesHistory } from "../../view/look.js";
import { BadLife } from "../bad-life.js";
import { useGame } from "../game/use-game.js";
import type { Forwarding } from "../hooks/use-root.js";
import { splitProps } from "../split-props.js";
import type { Life } from "../use-life.js";
import { BoardView, type BoardProps } from "./board-view.js";

interface Standalone extends LifeOptions {
  /**
   * The game to draw, from `useLife`. Pass game options such as `pattern` to `useLife` and not to
   * the board. Without `life`, the board runs its own game.
   */
  life?: undefined;
}

interface Attached extends Partial<Record<keyof LifeOptions, never>> {
  /**
   * The game to draw, from `useLife`. Pass game options such as `pattern` to `useLife` and not to
   * the board. Without `life`, the board runs its own game.
   */
  life: Life;
}

/**
 * The props of {@link LifeBoard}. Pass either `life` or game options such as `pattern`, not both.
 */
export type LifeBoardProps = BoardProps & (Standalone | Attached);

/**
 * Draws a Game of Life. Without the `life` prop, the board runs its own game, which plays while the
 * board is on screen. To control the game, create it with `useLife` and pass it as `life`.
 *
 * @example <LifeBoard pattern="pulsar" />
 */
export const LifeBoard = forwardRef<HTMLDivElement, LifeBoardProps>(function LifeBoard(
  { life, ...props },
  ref,
) {
  if (life && !life.origin) return <BadLife {...props} life={life} />;
  return life ? (
    <BoardView {...props} game={life} forwardedRef={ref} />
  ) : (
    <StandaloneBoard {...props} forwardedRef={ref} />
  );
});

/** A board that runs its own game. It keeps no history, and pauses while it is off screen. */
function StandaloneBoard(props: LifeOptions & BoardProps & Forwarding) {
  const [options, rest] = splitProps(props, GAME_OPTION_NAMES);
  const autoPlay = options.autoPlay ?? "visible";
  const { game, state, loop, isWaitingForCode, badOptions, fetchError } = useGame(
    STANDALONE_GAME,
    { ...options, autoPlay },
    {
      needsViewer: true,
      mayIdle: !rest.children && !usesHistory(rest),
    },
  );
  const [actions] = useState(() => ({
    toggle: () => game.dispatch({ type: "toggle" }),
    dismissError: () => game.dispatch({ type: "dismissError" }),
    set: (cells: Iterable<Cell>, state: number) =>
      game.dispatch({ type: "set", cells: [...cells], state }),
    addViewer: game.addViewer,
  }));

  const error = badOptions ?? fetchError ?? state.actionError;
  // The game comes from the props alone, so the board shows no game while they are invalid.
  const loaded = badOptions ? null : state.loaded;
  const pending =
    isWaitingForCode && !badOptions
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

/**
 * The plain engine, plus rough parsers for rules and patterns. They predict a board's shape before
 * the real parsers have loaded.
 */
const GUESSING_ENGINE: Engine = {
  ...PLAIN_ENGINE,
  parseRule(rule) {
    const hexagonal =
      typeof rule === "string"
        ? /[\d/s]h\s*(:|$)/i.test(rule)
        : (rule as RuleDefinition)?.neighborhood === "hexagonal";
    return { ...CONWAY_RULE, neighborhood: hexagonal ? "hexagonal" : "moore" };
  },
  parseSuffix(rule) {
    const [, letter, width, height = width] =
      /:\s*([a-z])(\d+)[^,]*(?:,\s*(\d+))?/i.exec(rule) ?? [];
    if (letter)
      return { edges: letter === "T" ? "torus" : "dead", width: +width!, height: +height! };
  },
  findPattern(text) {
    if (typeof text !== "string") {
      const width = text.reduce((max, row) => Math.max(max, row?.length ?? 0), 0);
      return { ...EMPTY_PATTERN, width, height: text.length };
    }
    const [, width = 1, height = 1, rule] =
      /x *= *(\d+)[ ,]+y *= *(\d+)(?:[ ,]+rule *= *(\S+))?/.exec(text) ?? [];
    return findNamedPattern(text) ?? { ...EMPTY_PATTERN, width: +width, height: +height, rule };
  },
};

/**
 * Predicts the geometry of a board whose code is still loading, for the size of its placeholder.
 */
const expectedGeometry = ({ pattern = EMPTY_PATTERN, ...options }: WorldOptions) =>
  attempt(() => {
    const source = resolvePattern(GUESSING_ENGINE, pattern ?? EMPTY_PATTERN);
    const { board, rule } = chooseSetup(GUESSING_ENGINE, options, source);
    return geometryOf(board, rule.neighborhood);
  }).value;
