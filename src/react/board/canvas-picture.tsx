import { useEffect, useRef, useState, type CanvasHTMLAttributes } from "react";
import { LifeError } from "../../core/errors.js";
import { NOT_FETCHED } from "../../core/late-part.js";
import type { Surface } from "../../view/canvas/surface.js";
import { round } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { useServerStyle } from "../hooks/use-server-style.js";

interface CanvasPictureProps extends CanvasHTMLAttributes<HTMLCanvasElement> {
  scene: Scene;
  offScreen: boolean;
  onFault: (error: LifeError) => void;
}

export function CanvasPicture({
  scene,
  offScreen,
  onFault,
  style,
  ...attributes
}: CanvasPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [surface, setSurface] = useState<Surface>();

  const { width, height } = scene.geometry.home;
  // Its pixels follow its box. Containment keeps the box from following its pixels in turn.
  const box = {
    ...style,
    aspectRatio: `${round(width)} / ${round(height)}`,
    contain: "size",
    containIntrinsicWidth: `${attributes.width ?? 300}px`,
  };
  useServerStyle(canvas, box);

  useEffect(() => {
    // jsdom has neither of these, and no canvas to paint on.
    if (typeof ResizeObserver !== "function" || typeof Path2D !== "function") return;
    let [mounted, created] = [true, undefined as Surface | undefined];
    void import("../../view/canvas/surface.js").then(
      ({ createSurface }) => {
        if (mounted) setSurface((created = createSurface(canvas.current!)));
      },
      () => onFault(new LifeError("not-loaded", NOT_FETCHED)),
    );
    return () => {
      mounted = false;
      created?.dispose();
    };
  }, [onFault]);

  // The first picture is painted even off screen, so that it is there in print.
  const painted = useRef<Surface>(undefined);
  useEffect(() => {
    if (!offScreen || painted.current !== surface) surface?.show(scene);
    painted.current = surface;
    // A new width or height attribute wipes a canvas.
  }, [surface, scene, offScreen, attributes.width, attributes.height]);

  return <canvas {...attributes} ref={canvas} style={box} />;
}
