"use client";
import { forwardRef, useEffect, useMemo, useRef, useState } from "react";
import type { HTMLAttributes, RefObject } from "react";
import { attempt } from "../../core/attempt.js";
import { patternFromText } from "../../core/patterns/text.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import type { LifeOptions } from "../../game/options.js";
import { BACKGROUND_GAME } from "../../view/background/background-game.js";
import { checkLook, LOOK_PROP_NAMES, type LookProps } from "../../view/look.js";
import { BOARD_LABELS, type LifeBoardLabels } from "../board/labels.js";
import { ErrorMessage, useErrorReport, type ErrorProps } from "../error-message.js";
import { PauseButton } from "../floating-button.js";
import { useGame } from "../hooks/use-game.js";
import { useRootRef, useVisibility } from "../hooks/use-root.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import { useSize } from "../hooks/use-size.js";
import { Picture } from "../picture/picture.js";
import { usePicture } from "../picture/use-picture.js";
import { splitProps } from "../split-props.js";
import { getRootProps, isRestyled, type StyleOverrides } from "../style-overrides.js";
import { usePointerSeeding } from "./use-pointer-seeding.js";

/** The props of {@link LifeBackground}. */
export interface LifeBackgroundProps
  extends
    Pick<LifeOptions, "rule">,
    Omit<LookProps, "camera">,
    ErrorProps,
    StyleOverrides,
    Omit<HTMLAttributes<HTMLDivElement>, "onError" | "children"> {
  /** Words to show first, as large as fit. They are held for a moment, and then dissolve. */
  text?: string;
  /** A pattern to show first in the same way, unless there is a `text`. */
  pattern?: LifeOptions["pattern"];
  /** Generations a second. The default is 8. */
  speed?: number;
  /** A cell's width in CSS pixels, whatever the size of the box. The default is 12. It is less if the `text` or `pattern` would not fit. */
  cellSize?: number;
  /** As on a board, but the default is false. */
  grid?: LookProps["grid"];
  /** As on a board, but the default is true unless there is a `colorBy`. */
  trail?: boolean;
  /** As on a board, but the default is `"canvas"`. */
  renderer?: LookProps["renderer"];
  /** Whether the pointer adds cells, also through the content above. */
  interactive?: boolean;
  /** Replaces any of the words that are shown or spoken. */
  labels?: Partial<Pick<LifeBoardLabels, "play" | "pause" | "error">>;
}

const LABELS = {
  play: "Play the background",
  pause: "Pause the background",
  error: BOARD_LABELS.error,
};

const LAYER = { position: "absolute", inset: "0px", pointerEvents: "none" } as const;
const STYLE = {
  ...LAYER,
  zIndex: -1,
  overflow: "hidden",
  borderRadius: "inherit",
  opacity: 0.4,
} as const;
/** Held by the top left, so that cells stay where they are when the box changes. */
const CELLS = {
  position: "absolute",
  left: 0,
  top: 0,
  "--life-dead": "transparent",
  "--life-radius": 0,
} as const;
/** The cells lie below the content, so the button needs a layer of its own. */
const FRONT = {
  ...LAYER,
  display: "flex",
  flexDirection: "column",
  alignItems: "flex-end",
  justifyContent: "flex-end",
} as const;
const FIXED = { position: "fixed", zIndex: 1 } as const;
/** However tall the box, the button is on screen whenever the cells are. */
const BUTTON = { position: "sticky", bottom: 0, zIndex: 1, pointerEvents: "auto" } as const;

const IN_FLOW = {};

/** How long a text or pattern is held before it dissolves. */
const HOLD_MS = 2500;

const fadeIn = (element: HTMLElement | null) => void element?.animate?.({ opacity: [0, 1] }, 500);

/**
 * A living background for a page or a hero. It fills its positioned parent, below that one's content.
 *
 * @example
 * <header style={{ position: "relative" }}>
 *   <LifeBackground />
 *   <h1>Hello</h1>
 * </header>
 */
export const LifeBackground = forwardRef<HTMLDivElement, LifeBackgroundProps>(
  function LifeBackground(props, ref) {
    const {
      text,
      pattern,
      rule,
      speed = 8,
      interactive,
      labels: overrides,
      showErrors = true,
      onError,
      classNames,
      unstyled,
      style,
      ...others
    } = props;
    const labels = resolveLabels(LABELS, overrides);
    const [given, attributes] = splitProps(others as typeof others & LookProps, LOOK_PROP_NAMES);
    const { cellSize: wantedCellSize = 12, grid = false, renderer = "canvas" } = given;
    const look = {
      ...given,
      camera: undefined,
      grid,
      renderer,
      trail: given.trail ?? !given.colorBy,
    };

    const rootRef = useRootRef(ref);
    const box = useSize(rootRef);
    const badText = useMemo(() => attempt(() => patternFromText(text ?? "")).error, [text]);
    const canLayOut = !badText && !attempt(() => checkLook(look)).error;
    const layout = box && canLayOut ? { box, cellSize: wantedCellSize, text } : undefined;
    const options = { pattern, rule, speed, edges: "torus", autoPlay: "visible" } as const;
    const { game, state, badOptions, fetchError } = useGame(BACKGROUND_GAME, options, true, layout);
    const { world, running, resetWorld, cellSize = wantedCellSize } = state;
    const visibility = useVisibility(rootRef, game.addViewer);
    const { picture, isReady, badLook, ...loading } = usePicture(state, look, { visibility });
    const { scene } = picture;
    const gameError = badText ?? badOptions ?? fetchError ?? state.actionError;
    const error = useErrorReport(badLook, gameError ?? loading.fetchError, onError);
    const shown = !!state.laidOut && isReady && !badLook && !gameError;

    const isPlaying = running && !visibility.hidden;
    const isHolding = !!state.held && isPlaying;
    useEffect(() => {
      if (!isHolding) return;
      const timer = setTimeout(() => game.dispatch({ type: "release" }), HOLD_MS);
      return () => clearTimeout(timer);
    }, [game, isHolding, text, resetWorld]);
    usePointerSeeding(
      !!interactive && shown && isPlaying,
      rootRef,
      scene.geometry,
      scene.world.setup.rule.range,
      game.dispatch,
    );

    const frontRef = useRef<HTMLDivElement>(null);
    useServerStyle(rootRef, isRestyled(props, "root") ? {} : STYLE);
    const isFixed = useBehindContent(rootRef, !!box);
    const front = { ...FRONT, ...(isFixed && FIXED), ...(props.hidden && { display: "none" }) };
    useServerStyle(frontRef, front, unstyled);
    const { width, height } = scene.geometry.home;
    const counts = shown && {
      "data-generation": world.generation,
      "data-population": world.population,
    };
    return (
      <>
        <div
          aria-hidden
          {...attributes}
          {...counts}
          ref={rootRef}
          {...getRootProps(props, props, STYLE)}
        >
          {shown && (
            <div
              ref={fadeIn}
              style={{ ...CELLS, width: width * cellSize, height: height * cellSize }}
            >
              <Picture {...picture} />
            </div>
          )}
        </div>
        <div ref={frontRef} hidden={props.hidden} style={unstyled ? undefined : front}>
          {showErrors && error && (
            <ErrorMessage styling={props}>{labels.error(error)}</ErrorMessage>
          )}
          {shown && (
            <div style={BUTTON}>
              <PauseButton
                running={running}
                label={running ? labels.pause : labels.play}
                toggle={() => game.dispatch({ type: "toggle" })}
                place={IN_FLOW}
                classNames={classNames}
                unstyled={unstyled}
              />
            </div>
          )}
        </div>
      </>
    );
  },
);

/**
 * Makes the positioned parent a stacking context, or the cells would sink below its own background.
 * Returns whether they are fixed to the window instead.
 */
function useBehindContent(rootRef: RefObject<HTMLElement | null>, isLaidOut: boolean): boolean {
  const [isFixed, setFixed] = useState(false);
  useEffect(() => {
    const root = rootRef.current!;
    const fixed = getComputedStyle(root).position === "fixed";
    setFixed(fixed);
    const parent = fixed ? root.parentElement : (root.offsetParent as HTMLElement | null);
    if (!isLaidOut || !parent || parent.style.isolation) return;
    parent.style.isolation = "isolate";
    return () => void parent.style.removeProperty("isolation");
  }, [rootRef, isLaidOut]);
  return isFixed;
}
