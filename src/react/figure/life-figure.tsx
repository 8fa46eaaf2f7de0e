// This file and its imports use no hooks and no "use client", so a figure works in a server
// component.
import type { HTMLAttributes, ReactElement, ReactNode } from "react";
import { checkInteger } from "../../core/checks.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import { DEFAULT_SPEED, type LoadOptions } from "../../game/game-state.js";
import { LOAD_OPTION_NAMES } from "../../game/options.js";
import { MAX_FRAMES } from "../../view/export/frame-range.js";
import { getFigureScenes } from "../../view/figure-scenes.js";
import type { View } from "../../view/interaction/views.js";
import { checkPositive, LOOK_PROP_NAMES, type LookProps } from "../../view/look.js";
import { round, roundRect } from "../../view/paths.js";
import { drawScene } from "../../view/svg/draw-scene.js";
import { BOARD_LABELS, type LifeBoardLabels } from "../board/labels.js";
import type { HighlightProps } from "../children/highlight.js";
import { checkPauseButton, type Corner } from "../corner.js";
import { createNode, getSizeAttributes, PICTURE_STYLE } from "../picture/svg.js";
import { splitNaming, splitProps } from "../split-props.js";
import { drawAnimation } from "./animation.js";
import { drawFrames } from "./frames.js";
import { checkHighlights, prepareHighlight } from "./highlights.js";
import { getZoomForLabels } from "./labels.js";
import { drawOverlay } from "./overlay.js";
import { drawPauseCheckbox } from "./pause-checkbox.js";
import {
  createStyles,
  FIGURE_RADIUS,
  getForcedColorsCss,
  ROOT_CLASS,
  SMALL_CLASS,
} from "./styles.js";

/** The props of {@link LifeFigure}. */
export interface LifeFigureProps
  extends
    Omit<LoadOptions, "startAt">,
    Omit<LookProps, "renderer">,
    HTMLAttributes<HTMLSpanElement> {
  /**
   * The generation to show, or to start the animation at. Defaults to 0. A number that would block
   * the render is an error. To go that far, pass the result of `jump` as the `pattern`.
   */
  startAt?: number;
  /**
   * The cells to show: a rectangle `{ x, y, width, height }`, or `"tight"` for the pattern with a
   * small margin. By default the whole board is shown, or the camera's choice if the board is
   * unbounded.
   */
  view?: View;
  /**
   * Animates the figure in a loop. `true` plays until the pattern repeats, or as much as fits.
   * A number from 1 to 1,000 plays that many generations. By default the figure is a still picture.
   */
  animate?: boolean | number;
  /** The speed of the animation in generations per second. Defaults to 10. */
  speed?: number;
  /**
   * Areas or cells to outline. Each item takes the props of `Highlight`, as in `{ area, label }`.
   */
  highlights?: readonly HighlightProps[];
  /**
   * SVG elements to draw over the cells. One SVG unit is one cell. Components that need a board,
   * such as `Highlight`, do not work here.
   */
  children?: ReactNode;
  /**
   * The corner of an animation's pause button, or `false` for no button. Use `false` inside a link,
   * a button or a `<label>`. Defaults to `"top-right"`.
   */
  pauseButton?: Corner | false;
  /** The nonce of your Content Security Policy. With it, the figure uses no `style` attribute. */
  nonce?: string;
  /** Replaces the text alternative (`board`) or the name of the pause control (`pause`). */
  labels?: Partial<Pick<LifeBoardLabels, "board" | "pause">>;
}

/** In a paragraph, a figure up to this height is part of the line. */
const MAX_SMALL_PX = 48;

/**
 * Draws a pattern as a still or animated picture that needs no JavaScript in the browser. It works
 * in a server component.
 *
 * @throws A `LifeError` if a prop is invalid.
 * @example <LifeFigure pattern="gosper-glider-gun" animate />
 */
export function LifeFigure(props: LifeFigureProps): ReactElement {
  const {
    view,
    animate,
    speed = DEFAULT_SPEED,
    highlights,
    children,
    labels: overrides,
    pauseButton = "top-right",
    className,
    style,
    nonce,
    ...others
  } = props;
  const [load, withoutLoad] = splitProps(others, LOAD_OPTION_NAMES);
  const [look, withoutLook] = splitProps(
    withoutLoad as typeof withoutLoad & LookProps,
    LOOK_PROP_NAMES,
  );
  const { cellSize } = look;
  checkPositive("speed", speed);
  checkPauseButton(pauseButton);
  const listed = highlights ?? [];
  checkHighlights(listed);
  const starts = listed.flatMap(({ followFrom }) => followFrom ?? []);
  const figure = getFigureScenes({
    load,
    look,
    view,
    generations: getGenerations(animate),
    followFrom: starts.length ? Math.max(...starts) : undefined,
    getTightZoom: (geometry) =>
      getZoomForLabels(
        listed.flatMap(({ label }) => (label ? String(label) : [])),
        geometry,
      ),
  });
  const { geometry, game } = figure;
  const loop = figure.length > 1 ? game.world.generation + figure.length - 1 : undefined;
  const marks = {
    highlights: listed.map((each) => prepareHighlight(each, { ...game, loop }, cellSize)),
    cellSize,
    pauseButton: figure.length > 1 && pauseButton,
  };
  const { world } = game;
  const still = figure.scenes.next().value!;
  const labels = resolveLabels(BOARD_LABELS, overrides);
  const [naming, attributes] = splitNaming(withoutLook, labels.board(world, game.loaded!.name));

  const styles = createStyles(nonce);
  const layers = still.layersIn({ x: 0, y: 0, width: 1, height: 1 });
  styles.addRules(getForcedColorsCss(layers.map(({ color }) => color)));
  const drawn =
    figure.length > 1 &&
    drawFrames(figure, still, { ...marks, look, mayShorten: animate === true });
  const animation =
    drawn && drawn.frames.length > 1 ? drawAnimation(drawn, speed, styles) : undefined;
  const pause = animation && pauseButton && drawPauseCheckbox(labels.pause, pauseButton, styles);
  const picture = drawScene(createNode, still, {
    role: "img",
    ...naming,
    ...styles.getProps({ ...PICTURE_STYLE, borderRadius: FIGURE_RADIUS }, animation?.stillClass),
    ...getSizeAttributes(geometry, cellSize),
  });
  const overlay = drawOverlay(
    still,
    { ...marks, children, replacedClass: animation?.replacedClass },
    styles,
  );
  const { width, height } = roundRect(geometry.home);
  const isSmall = !!cellSize && height * cellSize <= MAX_SMALL_PX;
  // In quirks mode, a picture in a box with no aspect ratio would be as tall as the window.
  const root = styles.getProps(
    {
      contain: "layout",
      aspectRatio: `${width}/${height}`,
      width: cellSize && `${round(width * cellSize)}px`,
      maxWidth: "100%",
    },
    [ROOT_CLASS, isSmall && SMALL_CLASS, className].filter(Boolean).join(" "),
  );
  return (
    <span
      {...attributes}
      data-generation={world.generation}
      data-population={world.population}
      className={root.className}
      style={{ ...root.style, ...style }}
    >
      <style nonce={nonce}>{styles.getCss()}</style>
      {pause}
      {picture}
      {animation?.strip}
      {overlay}
      {animation?.movingLabels}
    </span>
  );
}

function getGenerations(animate: LifeFigureProps["animate"]): number | "period" {
  if (animate === true) return "period";
  return animate === false || animate == null ? 1 : checkInteger("animate", animate, 1, MAX_FRAMES);
}
