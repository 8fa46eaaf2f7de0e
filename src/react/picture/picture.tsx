import {
  memo,
  useEffect,
  useInsertionEffect,
  useRef,
  useState,
  type CanvasHTMLAttributes,
} from "react";
import type { CanvasRenderer } from "../../view/canvas/canvas-renderer.js";
import { canPaint } from "../../view/canvas/load-painter.js";
import type * as Painter from "../../view/canvas/painter-chunk.js";
import type { Geometry } from "../../view/geometry.js";
import type { LookProps } from "../../view/look.js";
import { formatRect, round } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { drawScene } from "../../view/svg/draw-scene.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import type { Naming } from "../split-props.js";
import { createNode, getSizeAttributes, PICTURE_STYLE } from "./svg.js";

export interface PictureProps extends Naming, Pick<LookProps, "cellSize"> {
  scene: Scene;
  onCanvas: boolean;
  /** The module that paints on a canvas, once it has loaded. */
  painter: typeof Painter | undefined;
  offScreen: boolean;
  unstyled?: boolean;
}

/**
 * Draws a scene as SVG or on a canvas. It is memoized, so that a moving cursor does not redraw it.
 */
export const Picture = memo(function Picture({
  scene,
  offScreen,
  onCanvas,
  painter,
  cellSize,
  unstyled,
  ...naming
}: PictureProps) {
  const size = getSizeAttributes(scene.geometry, cellSize);
  const shared = { role: "img", ...naming, style: unstyled ? undefined : PICTURE_STYLE, ...size };
  return onCanvas ? (
    <CanvasPicture {...shared} {...{ scene, offScreen, painter, unstyled }} />
  ) : (
    drawScene(createNode, scene, { ...shared, display: unstyled ? "block" : undefined })
  );
});

/** An empty picture that reserves the space of a picture that is still loading. */
export function Placeholder({
  geometry,
  cellSize,
  unstyled,
}: { geometry: Geometry } & Pick<PictureProps, "cellSize" | "unstyled">) {
  const size = getSizeAttributes(geometry, cellSize);
  return (
    <svg
      aria-hidden
      viewBox={formatRect(geometry.home)}
      style={unstyled ? undefined : PICTURE_STYLE}
      {...size}
    />
  );
}

type CanvasPictureProps = CanvasHTMLAttributes<HTMLCanvasElement> &
  Pick<PictureProps, "scene" | "offScreen" | "painter" | "unstyled">;

function CanvasPicture({
  scene,
  offScreen,
  painter,
  unstyled,
  style = { display: "block", width: "100%" },
  ...attributes
}: CanvasPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [surface, setSurface] = useState<CanvasRenderer>();

  const { width, height } = scene.geometry.home;
  // The bitmap is resized to fit the CSS box. Size containment keeps that from resizing the box in
  // turn.
  const box = {
    ...style,
    aspectRatio: `${round(width)} / ${round(height)}`,
    contain: "size",
    containIntrinsicWidth: `${attributes.width ?? 300}px`,
  };
  useServerStyle(canvas, box, unstyled);

  useEffect(() => {
    if (!painter || !canvas.current || !canPaint()) return;
    const created = painter.createCanvasRenderer(canvas.current);
    setSurface(created);
    return () => created.dispose();
  }, [painter]);

  // The first picture is painted even off screen, so that it appears when the page is printed.
  const painted = useRef<CanvasRenderer>(undefined);
  // An insertion effect runs in the same task as the render, once the canvas has its new attributes.
  // A plain effect would cost another task per generation, and a layout effect warns on a server.
  useInsertionEffect(() => {
    if (!offScreen || painted.current !== surface) surface?.show(scene);
    painted.current = surface;
    // Setting the `width` or `height` attribute clears a canvas, so both are dependencies.
  }, [surface, scene, offScreen, attributes.width, attributes.height]);

  return <canvas {...attributes} ref={canvas} style={unstyled ? undefined : box} />;
}
