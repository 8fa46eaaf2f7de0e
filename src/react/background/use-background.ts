import { useEffect, useMemo, useReducer, type Dispatch } from "react";
import { attempt } from "../../core/attempt.js";
import type { LifeError } from "../../core/errors.js";
import { patternFromText } from "../../core/patterns/text.js";
import type { Size } from "../../core/rect.js";
import { blankGame } from "../../game/game-state.js";
import { firstActions, useGame, type LifeOptions } from "../hooks/use-game.js";
import type { Visibility } from "../hooks/use-root.js";
import { findStandaloneEngine } from "../modules/standalone-engine.js";
import { backgroundReducer } from "./background-reducer.js";
import type { BackgroundAction, BackgroundState } from "./background-reducer.js";

/** The options of a background's game. */
export interface BackgroundOptions extends Pick<LifeOptions, "rule"> {
  /** Words to show first, as large as fit. They are held for a moment, and then dissolve. */
  text?: string;
  /** A pattern to show first in the same way, unless there is a `text`. */
  pattern?: LifeOptions["pattern"];
  /** Generations a second. The default is 8. */
  speed?: number;
}

interface Background {
  state: BackgroundState;
  dispatch: Dispatch<BackgroundAction>;
  /** The size that is used, in CSS pixels. */
  cellSize: number;
  error: LifeError | null;
}

/** The milliseconds for which a text or pattern is held. */
const HOLD = 2500;

/** Holds a background's game, on a board that fills a box. */
export function useBackground(
  { text, pattern, rule, speed = 8 }: BackgroundOptions,
  box: Size | undefined,
  askedCellSize: number,
  { seen, hidden }: Visibility,
): Background {
  const options = { pattern, rule, speed, edges: "torus" } as const;
  const [state, dispatch] = useReducer(backgroundReducer, options, (first) =>
    firstActions(findStandaloneEngine, first).reduce<BackgroundState>(
      backgroundReducer,
      blankGame(),
    ),
  );
  const badText = useMemo(() => attempt(() => patternFromText(text ?? "")).error, [text]);
  const { held, layout, loaded, running, resetWorld: source } = state;
  const { badOptions, fetchError } = useGame(
    {
      state,
      dispatch,
      dispatchInRender: dispatch,
      findEngine: findStandaloneEngine,
      suspended: hidden || !layout || !!badText || !!held || !!state.optionsError,
    },
    { ...options, autoPlay: seen },
  );

  const isLaidOut =
    layout?.source === source &&
    layout.text === text &&
    layout.box === box &&
    layout.askedCellSize === askedCellSize;
  if (box && loaded && !badText && !isLaidOut)
    dispatch({ type: "layOut", layout: { box, askedCellSize, text, source } });

  const isHolding = !!held && running && !hidden;
  useEffect(() => {
    if (!isHolding) return;
    const timer = setTimeout(() => dispatch({ type: "release" }), HOLD);
    return () => clearTimeout(timer);
  }, [isHolding, text, source]);

  return {
    state,
    dispatch,
    cellSize: state.cellSize ?? askedCellSize,
    error: badText ?? badOptions ?? fetchError ?? state.actionError,
  };
}
