"use client";
import { forwardRef, useRef, type HTMLAttributes } from "react";
import { resolveLabels } from "../../core/resolve-labels.js";
import { needsColorizer } from "../../view/coloring/options.js";
import { BOARD_LABELS, type LifeBoardLabels } from "../board/labels.js";
import { validateLook, withoutLook, type LookProps } from "../board/look.js";
import { PauseButton } from "../board/pause-button.js";
import { Picture } from "../board/picture.js";
import { useParts } from "../board/use-parts.js";
import { useRenderer } from "../board/use-renderer.js";
import { useScene } from "../board/use-scene.js";
import { ErrorMessage, type ErrorProps } from "../error-message.js";
import { useErrorReport } from "../hooks/use-error-report.js";
import { useRoot } from "../hooks/use-root.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import { useSize } from "../hooks/use-size.js";
import { fullEngineAtHand } from "../modules/standalone-engine.js";
import { getRootProps, isRestyled, type StyleOverrides } from "../style-overrides.js";
import { useBackground, type BackgroundOptions } from "./use-background.js";
import { useBehindContent } from "./use-behind-content.js";
import { usePointerSeeding } from "./use-sowing.js";

/** The props of {@link LifeBackground}. */
export interface LifeBackgroundProps
  extends
    BackgroundOptions,
    Omit<LookProps, "camera">,
    ErrorProps,
    StyleOverrides,
    Omit<HTMLAttributes<HTMLDivElement>, "onError" | "children"> {
  /** A cell's width in CSS pixels, whatever the size of the box. The default is 12. It is less if the `text` or `pattern` would not fit. */
  cellSize?: number;
  /** As on a board, but the default is false. */
  grid?: LookProps["grid"];
  /** As on a board, but the default is true unless there is a `colorBy`. */
  trail?: boolean;
  /** As on a board, but the default is `"canvas"`. */
  renderer?: LookProps["renderer"];
  /** Whether the pointer sows cells, also through the content above. */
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
/** However tall the box, the button is on screen whenever the cells are. */
const BUTTON = { position: "sticky", bottom: 0, zIndex: 1, pointerEvents: "auto" } as const;

const IN_FLOW = {};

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
      speed,
      interactive,
      labels: overrides,
      showErrors = true,
      onError,
      classNames,
      unstyled,
      style,
      ...rest
    } = props;
    const labels = resolveLabels(LABELS, overrides);
    const {
      cellSize: askedCellSize = 12,
      cellShape,
      cellGap,
      colorBy,
      cellColor,
      grid = false,
      trail = !colorBy,
      renderer = "canvas",
    } = rest;
    const look = {
      cellSize: askedCellSize,
      cellShape,
      cellGap,
      colorBy,
      cellColor,
      grid,
      trail,
      renderer,
    };
    const { colorizer, partError, waiting } = useParts(needsColorizer(look), false);
    const badLook = validateLook(look, colorizer);

    const { rootRef, visibility } = useRoot(ref);
    const box = useSize(rootRef);
    const game = useBackground(
      { text, pattern, rule, speed },
      badLook ? undefined : box,
      askedCellSize,
      visibility,
    );
    const { state, dispatch, cellSize } = game;
    const { world, running } = state;
    const shown = !!state.layout && !waiting && !badLook && !game.error;
    const scene = useScene(state, shown ? look : {}, visibility, fullEngineAtHand(), colorizer);
    const { renderWith, painterError } = useRenderer(badLook ? "svg" : renderer, scene.geometry);
    const error = useErrorReport(badLook, game.error ?? partError ?? painterError, onError);
    usePointerSeeding(
      !!interactive && shown && running && !visibility.hidden,
      rootRef,
      scene.geometry,
      cellSize,
      scene.world.setup.rule.range,
      dispatch,
    );

    const frontRef = useRef<HTMLDivElement>(null);
    useServerStyle(rootRef, isRestyled(props, "root") ? {} : STYLE);
    const isFixed = useBehindContent(rootRef, !!box);
    const front = isFixed ? ({ ...FRONT, position: "fixed", zIndex: 1 } as const) : FRONT;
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
          {...withoutLook(rest)}
          {...counts}
          ref={rootRef}
          {...getRootProps(props, props, STYLE)}
        >
          {shown && (
            <div
              ref={fadeIn}
              style={{ ...CELLS, width: width * cellSize, height: height * cellSize }}
            >
              <Picture scene={scene} offScreen={visibility.hidden} {...renderWith} />
            </div>
          )}
        </div>
        <div ref={frontRef} style={unstyled ? undefined : front}>
          {showErrors && error && (
            <ErrorMessage styling={props}>{labels.error(error)}</ErrorMessage>
          )}
          {shown && (
            <div style={BUTTON}>
              <PauseButton
                running={running}
                label={running ? labels.pause : labels.play}
                dispatch={dispatch}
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
