// An animated figure is a strip of frames side by side, which one CSS animation moves in steps.
import type { ReactNode } from "react";
import { fail } from "../../core/errors.js";
import { HOLD_SECONDS } from "../../game/clock.js";
import type { FigureScenes } from "../../view/figure-scenes.js";
import { pictureOf } from "../../view/geometry.js";
import { formatRect, round, roundRect } from "../../view/paths.js";
import { drawScene, type CreateElement } from "../../view/svg/draw-scene.js";
import { createNode } from "../picture/svg.js";

const MAX_CHARACTERS = 1_000_000;

export const STRIP_CLASS = "life-figure-strip";
/** The condition under which animations play. Otherwise the first frame is shown. */
export const MOTION_QUERY = "@media screen and (prefers-reduced-motion:no-preference)";

/** Returns the `<svg>` of an animation, and the CSS that plays it. */
export function drawAnimation(figure: FigureScenes, speed: number, attributes: object) {
  const { geometry, length, drifts, isSeamless } = figure;
  const { width, height } = roundRect(pictureOf(geometry));

  let characters = 0;
  const createCounted: CreateElement<ReactNode> = (tag, attributes, ...children) => {
    characters += JSON.stringify(attributes).length;
    if (characters > MAX_CHARACTERS) {
      fail(
        "too-large",
        `An animation of ${length} generations would exceed the limit of 1 MB of HTML. Set animate to a smaller number, show a smaller view, or use LifeBoard.`,
      );
    }
    return createNode(tag, attributes, ...children);
  };
  let ground: ReactNode;
  const frames = Array.from(figure.scenes, (scene, index) => {
    if (!drifts)
      ground ??= drawScene(createNode, { ...scene, layersIn: () => [] }, { width, height });
    return drawScene(
      createCounted,
      scene,
      { key: index, x: round(index * width), width, height },
      drifts,
    );
  });

  const steps = length - 1;
  const seconds = steps / speed + Math.max(1 / speed, isSeamless ? 0 : HOLD_SECONDS);
  const [shift, percent] = [round(steps * width), round((100 * steps) / speed / seconds)];
  // Figures that share this name also have equal keyframes, so they cannot affect each other.
  const name = `life-figure-${shift}-${percent}`.replaceAll(".", "_");
  // This animates `translate`, because for `transform` Chromium would create a compositing layer as
  // large as the whole strip.
  const css = `${MOTION_QUERY}{@keyframes ${name}{${percent}%,to{translate:-${shift}px}}}`;
  const picture = (
    <svg {...attributes} viewBox={formatRect(pictureOf(geometry))}>
      {ground}
      <svg width={width} height={height}>
        <g
          className={STRIP_CLASS}
          style={{ animation: `${name} ${+seconds.toPrecision(6)}s steps(${steps}) infinite` }}
        >
          {frames}
        </g>
      </svg>
    </svg>
  );
  return { picture, css };
}
