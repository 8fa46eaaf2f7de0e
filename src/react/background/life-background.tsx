"use client";
import { forwardRef, useCallback, useMemo, useRef, type CSSProperties } from "react";
import type { HTMLAttributes } from "react";
import { attempt } from "../../core/attempt.js";
import { fail, quote } from "../../core/errors.js";
import { hashSeed } from "../../core/patterns/soup.js";
import type { Rect } from "../../core/rect.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import type { LifeOptions } from "../../game/options.js";
import { fadeByBands, findBands, findFreeSide } from "../../view/background/avoid.js";
import { BACKGROUND_GAME, type BackgroundLayout } from "../../view/background/background-game.js";
import { checkLook, checkPositive, LOOK_PROP_NAMES, type LookProps } from "../../view/look.js";
import type { Scene } from "../../view/scene.js";
import { BOARD_LABELS, type LifeBoardLabels } from "../board/labels.js";
import { checkPauseButton, type Corner } from "../corner.js";
import { ErrorMessage, useErrorReport, type ErrorProps } from "../error-message.js";
import { PauseButton } from "../floating-button.js";
import { useGame } from "../game/use-game.js";
import { useRootRef, useVisibility } from "../hooks/use-root.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import type { IconProps } from "../icon.js";
import { Picture } from "../picture/picture.js";
import { usePicture } from "../game/use-picture.js";
import { splitProps } from "../split-props.js";
import { getRootProps, isRestyled, type StyleOverrides } from "../style-overrides.js";
import { FADE_MS, FirstPicture } from "./first-picture.js";
import { useBehindContent } from "./use-behind-content.js";
import { usePageLayout, type PageLayout } from "./use-page-layout.js";
import { usePointerSeeding } from "./use-pointer-seeding.js";
import { useShape } from "./use-shape.js";

/** The props of {@link LifeBackground}. */
export interface LifeBackgroundProps
  extends
    Pick<LifeOptions, "rule">,
    Omit<LookProps, "camera">,
    ErrorProps,
    StyleOverrides,
    IconProps,
    Omit<HTMLAttributes<HTMLDivElement>, "onError" | "children"> {
  /**
   * Text to show at the start, as large as fits. Characters that the library's font lacks are drawn
   * in the page's font. An `image` takes priority over it.
   */
  text?: string;
  /**
   * The URL of an image to show at the start, such as an SVG or PNG logo. It takes priority over
   * `text` and `pattern`.
   */
  image?: string;
  /**
   * A pattern to show at the start, such as `"pulsar"`. It is not shown if there is a `text` or an
   * `image`.
   */
  pattern?: LifeOptions["pattern"];
  /**
   * How many seconds the `text`, `image` or `pattern` stays before it dissolves. `Infinity` keeps
   * it. Defaults to 2.5.
   */
  hold?: number;
  /**
   * The interval, in seconds, at which the `text`, `image` or `pattern` forms again. By default it
   * is shown once.
   */
  repeat?: number;
  /**
   * A whole number or a string that makes the random cells the same on every visit. With a seed,
   * the server's HTML already contains the first picture.
   */
  seed?: number | string;
  /**
   * Whether the background starts to play by itself. It never does if the user prefers reduced
   * motion. Defaults to `true`.
   */
  autoPlay?: boolean;
  /**
   * The corner of the pause button, or `false` for no button. Defaults to the bottom right, or the
   * bottom left on a right-to-left page. With `autoPlay={false}`, the button appears only if you
   * name a corner.
   */
  pauseButton?: Corner | false;
  /** The speed in generations per second. Defaults to 8. */
  speed?: number;
  /**
   * The width of a cell in CSS pixels. Cells shrink, down to 3 pixels, if the `text`, `image` or
   * `pattern` would not fit. Defaults to 12.
   */
  cellSize?: number;
  /** Whether to draw grid lines, or `"tiles"` to draw the dead cells. Defaults to `false`. */
  grid?: LookProps["grid"];
  /**
   * Whether cells fade out after they die. Defaults to `true`, or to `false` if `colorBy` is set.
   */
  trail?: boolean;
  /** Whether to draw on a canvas or as SVG. Defaults to `"canvas"`. */
  renderer?: LookProps["renderer"];
  /**
   * Whether moving or pressing the pointer adds live cells while the background plays, even over
   * the content in front of it. Defaults to `false`.
   */
  interactive?: boolean;
  /**
   * Replaces the names of the pause button (`play` and `pause`) or the text of errors (`error`).
   */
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
/** The cells are anchored at the top left, so that they do not move when the box is resized. */
const CELLS = {
  position: "absolute",
  left: 0,
  top: 0,
  "--life-dead": "transparent",
  "--life-radius": 0,
} as const;
/** The cells are behind the content, so the pause button and errors need a separate layer. */
const FRONT = {
  ...LAYER,
  display: "flex",
  flexDirection: "column",
  alignItems: "flex-end",
  justifyContent: "flex-end",
} as const;
const FIXED = { position: "fixed", zIndex: 1 } as const;

/** The button is sticky, so that it is on screen whenever any part of a tall background is. */
const getButtonStyle = (corner: Corner | undefined): CSSProperties => ({
  position: "sticky",
  ...(corner?.startsWith("top") ? { top: 0, marginBottom: "auto", order: -1 } : { bottom: 0 }),
  ...(corner && { [corner.endsWith("left") ? "marginRight" : "marginLeft"]: "auto" }),
  zIndex: 1,
  pointerEvents: "auto",
});

const fadeIn = (element: HTMLElement | null) =>
  void element?.animate?.({ opacity: [0, 1] }, FADE_MS);

function checkProps({
  hold = 0,
  repeat = Infinity,
  seed,
  image,
  pauseButton,
}: LifeBackgroundProps): void {
  if (!(typeof hold === "number" && hold >= 0))
    fail("invalid-option", `hold must be 0 or more seconds, or Infinity, not ${quote(hold)}.`);
  if (repeat !== Infinity) checkPositive("repeat", repeat);
  if (image && typeof image !== "string")
    fail("invalid-option", `image must be a URL string, not ${quote(image)}.`);
  if (seed !== undefined) hashSeed(seed);
  checkPauseButton(pauseButton);
}

/**
 * Plays the Game of Life behind the content of a page or a section. The background fills its
 * nearest positioned ancestor. Add `data-life-avoid` to an element to fade the cells behind it.
 *
 * @example
 * <header style={{ position: "relative" }}>
 *   <LifeBackground seed="acme" />
 *   <h1 data-life-avoid>Hello</h1>
 * </header>
 */
export const LifeBackground = forwardRef<HTMLDivElement, LifeBackgroundProps>(
  function LifeBackground(props, ref) {
    const {
      text,
      image,
      pattern,
      hold = 2.5,
      repeat = Infinity,
      seed,
      autoPlay = true,
      pauseButton,
      rule,
      speed = 8,
      interactive,
      labels: overrides,
      showErrors = true,
      onError,
      classNames,
      unstyled,
      icons,
      style,
      ...others
    } = props;
    const labels = resolveLabels(LABELS, overrides);
    const [given, attributes] = splitProps(others as typeof others & LookProps, LOOK_PROP_NAMES);
    const { cellSize: wantedCellSize = 12, grid = false, renderer = "canvas" } = given;
    const look = {
      ...given,
      camera: "fixed" as const,
      grid,
      renderer,
      trail: given.trail ?? !given.colorBy,
    };

    const rootRef = useRootRef(ref);
    const page = usePageLayout(rootRef);
    const { shape, isPending, badText, loadError } = useShape(rootRef, image, text);
    const badProp = badText ?? attempt(() => (checkProps(props), checkLook(look))).error;
    const layout: BackgroundLayout | undefined =
      page && !badProp && !isPending
        ? {
            box: page.box,
            target: findTarget(page),
            cellSize: wantedCellSize,
            shape,
            seed,
            hold,
            repeat,
          }
        : undefined;
    // A pattern is loaded on the infinite plane, where any size and position fits. The game then
    // moves it to a torus.
    const edges = pattern === undefined ? "torus" : "infinite";
    const options = { pattern, rule, speed, edges, autoPlay: autoPlay && "visible" } as const;
    const { game, state, badOptions, fetchError } = useGame(BACKGROUND_GAME, options, {
      needsViewer: true,
      layout,
    });
    const { world, running, cellSize = wantedCellSize } = state;
    const visibility = useVisibility(rootRef, game.addViewer);
    const { picture, isReady, ...loading } = usePicture(state, look, { visibility });
    const scene = useAvoidance(picture.scene, cellSize, state.laidOut && page?.avoided);
    const gameError = badOptions ?? fetchError ?? state.actionError;
    const error = useErrorReport(badProp, gameError ?? loading.fetchError, onError);
    // If the image fails to load, only `onError` is told. Visitors see an ordinary background.
    useErrorReport(undefined, loadError, onError);
    const canDraw = !picture.onCanvas || !!picture.painter || seed === undefined;
    const shown = !!state.laidOut && isReady && canDraw && !badProp && !gameError;

    const isPlaying = running && !visibility.hidden;
    usePointerSeeding(
      !!interactive && shown && isPlaying,
      rootRef,
      scene.geometry,
      scene.world.setup.rule.range,
      game.dispatch,
    );

    const toggle = useCallback(() => game.dispatch({ type: "toggle" }), [game]);
    const frontRef = useRef<HTMLDivElement>(null);
    useServerStyle(rootRef, isRestyled(props, "root") ? {} : STYLE);
    const isFixed = useBehindContent(rootRef, page?.box);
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
              <Picture {...picture} scene={scene} />
            </div>
          )}
          {seed !== undefined && !badProp && (
            <FirstPicture
              game={state}
              seed={seed}
              look={look}
              cellSize={wantedCellSize}
              isReplaced={shown}
            />
          )}
        </div>
        <div ref={frontRef} hidden={props.hidden} style={unstyled ? undefined : front}>
          {showErrors && error && (
            <ErrorMessage styling={props}>{labels.error(error)}</ErrorMessage>
          )}
          {shown && pauseButton !== false && (autoPlay || pauseButton) && (
            <div style={getButtonStyle(pauseButton)}>
              <PauseButton
                running={running}
                label={running ? labels.pause : labels.play}
                toggle={toggle}
                classNames={classNames}
                icons={icons}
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
 * Returns the area for the text, image or pattern: the `data-life-target` element, or else the
 * space beside the `data-life-avoid` elements.
 */
const findTarget = ({ box, target, avoided }: PageLayout) =>
  target ?? (avoided.length ? findFreeSide(box, avoided) : undefined);

function useAvoidance(scene: Scene, cellSize: number, boxes: readonly Rect[] | undefined): Scene {
  const { geometry } = scene;
  const bands = useMemo(
    () => (boxes?.length && geometry.outline ? findBands(geometry, cellSize, boxes) : undefined),
    [geometry, cellSize, boxes],
  );
  return useMemo(() => (bands ? fadeByBands(scene, bands) : scene), [scene, bands]);
}
