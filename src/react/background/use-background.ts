import { useEffect, useMemo, useReducer } from "react";
import { attempt } from "../../core/attempt.js";
import { MAX_SIDE } from "../../core/checks.js";
import { patternFromText } from "../../core/patterns/text.js";
import type { Size } from "../../core/rect.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import { roomNeeded } from "../../view/background/opening.js";
import { latticeOf } from "../../view/geometry.js";
import { findStandaloneEngine } from "../engine/standalone-engine.js";
import { firstActions, useGame, type LifeOptions } from "../hooks/use-game.js";
import type { Visibility } from "../hooks/use-root.js";
import { sameContent } from "../same-content.js";
import { blankGame } from "../state/game-state.js";
import { backgroundReducer, type BackgroundState } from "./background-reducer.js";

/** The options of a background's game. */
export interface BackgroundOptions extends Pick<LifeOptions, "rule"> {
  /** Words to show first, as large as fit. They are held for a moment, and then dissolve. */
  text?: string;
  /** A pattern to show first in the same way, unless there is a `text`. */
  pattern?: LifeOptions["pattern"];
  /** Generations a second. The default is 8. */
  speed?: number;
}

/** The milliseconds for which a text or pattern is held. */
const HOLD = 2500;
/** In CSS pixels. Cells shrink as far as this to show a long word or a large pattern whole. */
const SMALLEST_CELL = 3;

/** Holds a background's game, on a board that fills a box. */
export function useBackground(
  { text, pattern, rule, speed = 8 }: BackgroundOptions,
  box: Size | undefined,
  largestCell: number,
  { seen, hidden }: Visibility,
) {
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

  const isLaidOut = layout?.source === source && layout.text === text;
  const needed = useMemo(
    () => (badText ? null : roomNeeded(source, text)),
    [badText, source, text],
  );
  const fitting =
    box && needed && Math.floor(Math.min(box.width / needed.width, box.height / needed.height));
  // Cells have one size for as long as a game lasts.
  const cellSize =
    isLaidOut && !held && layout.largestCell === largestCell
      ? layout.cellSize
      : Math.min(largestCell, Math.max(fitting ?? Infinity, SMALLEST_CELL));
  const size =
    box &&
    loaded &&
    !badText &&
    boardFor(box, cellSize, asBaseWorld(source).setup.rule.neighborhood === "hexagonal");
  if (
    size &&
    !(
      isLaidOut &&
      sameContent(layout.size, size) &&
      layout.cellSize === cellSize &&
      layout.largestCell === largestCell
    )
  ) {
    dispatch({ type: "layOut", layout: { size, text, source, cellSize, largestCell } });
  }

  const isHolding = !!held && running && !hidden;
  useEffect(() => {
    if (!isHolding) return;
    const timer = setTimeout(() => dispatch({ type: "release" }), HOLD);
    return () => clearTimeout(timer);
  }, [isHolding, text, source]);

  return {
    state,
    dispatch,
    cellSize,
    error: badText ?? badOptions ?? fetchError ?? state.actionError,
  };
}

/** The smallest board that covers a box. Rows of hexagons have ragged ends, which need a cell more. */
function boardFor({ width, height }: Size, cellSize: number, hexagonal: boolean): Size {
  const cells = (pixels: number) => Math.min(Math.ceil(pixels / cellSize) + +hexagonal, MAX_SIDE);
  return { width: cells(width), height: cells(height / latticeOf(hexagonal).rowHeight) };
}
