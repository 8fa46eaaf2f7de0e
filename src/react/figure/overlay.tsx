// Draws a figure's highlights and children over its still picture.
import { Fragment, type ReactNode } from "react";
import { pictureOf } from "../../view/geometry.js";
import { formatRect } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { OVER_PICTURE, SLANTED } from "../../view/svg/overlay.js";
import { createNode, PICTURE_STYLE } from "../picture/svg.js";
import { drawOutline, getPaneAttributes, type FigureHighlight } from "./highlights.js";
import { createLabelPlacer, drawLabel, type LabelOptions } from "./labels.js";
import { FIGURE_RADIUS, type FigureStyles } from "./styles.js";

interface OverlayContent extends LabelOptions {
  highlights: readonly FigureHighlight[];
  children: ReactNode;
  /** The class that hides a following highlight while the frames of an animation show it. */
  replacedClass?: string;
}

export function drawOverlay(
  scene: Scene,
  content: OverlayContent,
  styles: FigureStyles,
): ReactNode {
  const { highlights, children, replacedClass } = content;
  if (!highlights.length && children == null) return;
  const { geometry, panes } = scene;
  const placeLabel = createLabelPlacer(scene, content);
  const labels: ReactNode[] = [];

  const paneElements = panes.map((pane, index) => (
    <svg key={index} {...getPaneAttributes(pane)} aria-hidden={index > 0 || undefined}>
      {highlights.map((highlight, key) => {
        const className = highlight.follows ? replacedClass : undefined;
        const translate = placeLabel(highlight, pane);
        if (translate)
          labels.push(
            drawLabel(highlight, { key: labels.length, className, style: { translate } }, styles),
          );
        const outline = drawOutline(createNode, highlight, scene, pane);
        return className ? (
          <g key={key} className={className}>
            {outline}
          </g>
        ) : (
          <Fragment key={key}>{outline}</Fragment>
        );
      })}
      <g
        transform={geometry.hexagonal ? SLANTED : undefined}
        fill="currentColor"
        pointerEvents="auto"
      >
        {children}
      </g>
    </svg>
  ));
  // The `<svg>` has no size of its own, so that it does not show below the picture if CSS is blocked.
  return (
    <span {...styles.getProps({ ...OVER_PICTURE, containerType: "size" })}>
      <svg
        data-overlay=""
        width="0"
        height="0"
        viewBox={formatRect(pictureOf(geometry))}
        {...styles.getProps({ ...PICTURE_STYLE, borderRadius: FIGURE_RADIUS })}
      >
        {paneElements}
      </svg>
      {labels}
    </span>
  );
}
