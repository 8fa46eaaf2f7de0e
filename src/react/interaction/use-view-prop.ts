import { useEffect, useMemo, useRef, useState } from "react";
import type { Rect } from "../../core/rect.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import { sameContent } from "../../game/same-content.js";
import { envelopeOf, tightPane } from "../../view/interaction/tight.js";
import { paneAround, type View } from "../../view/interaction/views.js";
import type { Scene } from "../../view/scene.js";
import type { Game } from "../board/use-scene.js";

/** How an app chooses and follows what a board shows. */
export interface ViewProps {
  /** The cells to show, in place of the whole board or the camera's choice. `"tight"` frames all that a small pattern covers in a period or a `loop`. */
  view?: View;
  /** Called with the cells that the board is to show, whenever a person, a camera or `view` changes them. */
  onViewChange?: (view: Rect) => void;
}

/**
 * The view that the app asks for, in an object that is new for each request. A `view` that
 * only hands back what was just reported asks for nothing, so it stops no drag and no camera.
 */
export function useViewRequest(
  view: View | undefined,
  reported: Rect | undefined,
  first = view as View | null | undefined,
) {
  const [last, setLast] = useState({
    view: first ?? undefined,
    reported,
    request: { view: first ?? undefined },
  });
  const changed = !sameContent(view, last.view);
  const isEcho = reported !== last.reported && sameContent(view, reported);
  const request = changed && !isEcho ? { view } : last.request;
  if (changed || reported !== last.reported) setLast({ view, reported, request });
  return last.request;
}

/** The panes that a request means, and a cue that changes when they should be glided to. */
export function useRequestedPanes(
  request: View | undefined,
  { geometry, world }: Scene,
  { origin, loop }: Pick<Game, "origin" | "loop">,
) {
  const envelope = useMemo(
    () => (request === "tight" ? envelopeOf(asBaseWorld(origin), loop) : undefined),
    [request, origin, loop],
  );
  const generation = envelope?.velocity.some(Boolean) ? world.generation : 0;
  const panes = useMemo(() => {
    const pane =
      request === "tight"
        ? envelope && tightPane(geometry, envelope, generation)
        : request && paneAround(geometry, request);
    return pane && [pane];
  }, [request, geometry, envelope, generation]);
  return { panes, animationKey: envelope ?? request };
}

/** Calls back when the view has other content than before. */
export function useViewReport(view: Rect, onChange: (view: Rect) => void): void {
  const lastRef = useRef(view);
  useEffect(() => {
    if (!sameContent(lastRef.current, view)) onChange((lastRef.current = view));
  });
}
