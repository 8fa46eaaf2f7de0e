import { useEffect, useRef, useState, type CanvasHTMLAttributes } from "react";
import type { CanvasRenderer } from "../../view/canvas/canvas-renderer.js";
import { canPaint } from "../../view/canvas/load-painter.js";
import { round } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import type { Modules } from "../modules/loader.js";

interface CanvasPictureProps extends CanvasHTMLAttributes<HTMLCanvasElement> {
  scene: Scene;
  offScreen: boolean;
  unstyled?: boolean;
  painter: Modules["painter"] | undefined;
}

export function CanvasPicture({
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
  // The canvas is resized to fit its box. Containment keeps that from resizing the box again.
  const box = {
    ...style,
    aspectRatio: `${round(width)} / ${round(height)}`,
    contain: "size",
    containIntrinsicWidth: `${attributes.width ?? 300}px`,
  };
  useServerStyle(canvas, box, unstyled);

  useEffect(() => {
    if (!painter || !canPaint()) return;
    const created = painter.createCanvasRenderer(canvas.current!);
    setSurface(created);
    return () => created.dispose();
  }, [painter]);

  // The first picture is painted even off screen, so that it is there in print.
  const painted = useRef<CanvasRenderer>(undefined);
  useEffect(() => {
    if (!offScreen || painted.current !== surface) surface?.show(scene);
    painted.current = surface;
    // A new width or height attribute wipes a canvas.
  }, [surface, scene, offScreen, attributes.width, attributes.height]);

  return <canvas {...attributes} ref={canvas} style={unstyled ? undefined : box} />;
}
