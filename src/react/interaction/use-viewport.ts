import { useEffect, useMemo, useRef } from "react";
import type { Rect } from "../../core/rect.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import { sameContent, sameFields } from "../../game/same-content.js";
import type { Geometry } from "../../view/geometry.js";
import { envelopeOf, tightPane } from "../../view/interaction/tight.js";
import { DEFAULT_VIEW_SECONDS } from "../../view/interaction/view-offset.js";
import { movePane, type ViewMove } from "../../view/interaction/viewport.js";
import { cellsShown, paneAround, type View } from "../../view/interaction/views.js";
import type { Scene } from "../../view/scene.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { useReducedMotion } from "../hooks/use-media-query.js";
import type { Visibility } from "../hooks/use-root.js";
import type { GameView } from "../picture/use-scene.js";
import { useViewAnimation } from "./use-view-animation.js";

/** The props that choose and report which cells a board shows. */
export interface ViewProps {
  /**
   * The cells to show: a rectangle `{ x, y, width, height }`, or `"tight"` for the area that a
   * small pattern covers until it repeats or its `loop` ends. By default the whole board is shown,
   * or the camera's choice if the board is unbounded.
   */
  view?: View;
  /**
   * The number of seconds that a change of `view` takes. With 0, or under reduced motion, the new
   * view shows at once. Defaults to 0.75.
   */
  viewDuration?: number;
  /**
   * Called with the new rectangle of cells in view whenever the user, the camera or the `view` prop
   * changes it.
   */
  onViewChange?: (view: Rect) => void;
}

export interface ViewportOptions extends ViewProps {
  visibility: Visibility;
  /**
   * Whether to animate to the first view, because the board was shown before it became interactive.
   */
  animatesFirstView?: boolean;
}

/** Panes that the user controls in place of the camera, and the generation when that began. */
interface ManualView extends Pick<Scene, "panes" | "dividers"> {
  readonly generation: number;
  /**
   * Whether the user panned or zoomed. Such a view stays until it is reset. A view that was only
   * locked for an edit is released when the generation changes.
   */
  readonly moved: boolean;
  /** Whether a pointer is still down, which keeps the view locked even during playback. */
  readonly pressed: boolean;
  readonly animated?: boolean;
}

interface ViewportInputs extends Pick<GameView, "loaded"> {
  readonly geometry: Geometry;
  readonly view: View | undefined;
}

interface ViewportState extends ViewportInputs {
  /** Increases with each new load or geometry. The view does not animate across such a change. */
  readonly gameId: number;
  /** The last `view` prop that was a new request, and not just the value from `onViewChange`. */
  readonly request: View | undefined;
  readonly manual?: ManualView;
  /** The value that was just passed to `onViewChange`. The next render clears it. */
  readonly reported?: Rect;
}

/** Returns a value that is the same for loads that differ only in `startAt`. */
const getStart = (loaded: GameView["loaded"]) => loaded?.checkpoints?.[0] ?? loaded;

function updateViewport(
  last: ViewportState,
  inputs: ViewportInputs,
  generation: number,
): ViewportState {
  const { geometry, loaded } = inputs;
  const view = sameContent(inputs.view, last.view) ? last.view : inputs.view;
  // A `view` prop that only repeats the last reported view must not interrupt a drag or the camera.
  const isEcho = !!last.reported && sameContent(view, last.reported);
  const isNewRequest = view !== last.view && !isEcho;
  const isNewGame =
    geometry !== last.geometry ||
    (getStart(loaded) !== getStart(last.loaded) && !loaded?.continues);
  const { manual } = last;
  const isUnlocked = manual && !manual.pressed && !manual.moved && manual.generation !== generation;
  const next = {
    ...inputs,
    view,
    reported: undefined,
    gameId: last.gameId + +isNewGame,
    request: isNewRequest ? view : last.request,
    manual: isNewGame || isNewRequest || isUnlocked ? undefined : manual,
  };
  return sameFields(last, next) ? last : next;
}

/**
 * Chooses what a board shows. The user's panning and zooming come first, then the `view` prop, and
 * then the camera.
 */
export function useViewport(
  automatic: Scene,
  game: GameView,
  { view, viewDuration, onViewChange, visibility, animatesFirstView }: ViewportOptions,
) {
  const { geometry } = automatic;
  const { generation } = automatic.world;

  const inputs = { geometry, loaded: game.loaded, view: view ?? undefined };
  const [{ gameId, request, manual }, setState] = useDerivedState<ViewportState>(
    { ...inputs, gameId: 0, request: inputs.view },
    (last) => updateViewport(last, inputs, generation),
  );
  const setManual = (update: (last: ManualView | undefined) => ManualView | undefined) =>
    setState((state) => ({ ...state, manual: update(state.manual) }));

  const requested = useRequestedPanes(request, automatic, game);
  const panes = manual?.panes ?? requested.panes;
  const dividers = manual?.dividers;
  const wanted = useMemo(
    () => (panes ? { ...automatic, panes, dividers: dividers ?? [], arrows: [] } : automatic),
    [automatic, panes, dividers],
  );
  const mayAnimate = !useReducedMotion() && visibility.seen && !visibility.hidden;
  const duration = (manual ? undefined : viewDuration) ?? DEFAULT_VIEW_SECONDS;
  const scene = useViewAnimation(wanted, {
    key: manual ?? requested.animationKey,
    gameId,
    duration: mayAnimate && (!manual || manual.animated) ? duration : 0,
    from: animatesFirstView ? automatic : undefined,
  });

  // A rectangle is reported as it was given, so that boards of different shapes can share one view.
  const shown =
    !manual && typeof request === "object" ? request : cellsShown(geometry, wanted.panes[0]!.view);
  const lastShownRef = useRef(
    animatesFirstView ? cellsShown(geometry, automatic.panes[0]!.view) : shown,
  );
  useEffect(() => {
    if (sameContent(lastShownRef.current, shown)) return;
    lastShownRef.current = shown;
    if (!onViewChange) return;
    setState((state) => ({ ...state, reported: shown }));
    onViewChange(shown);
  }, [shown, onViewChange, setState]);

  const takeOver = ({ panes, dividers }: Scene): ManualView => ({
    panes,
    dividers,
    generation,
    moved: false,
    pressed: false,
  });
  /** A drag starts from the view on screen, not from the target of a running animation. */
  const takeOverShown = (last: ManualView | undefined) =>
    last && !last.animated ? last : { ...takeOver(scene), moved: !!last };

  return {
    scene,
    isManual: !!manual,
    isMoved: !!manual?.moved,
    move: (move: ViewMove, animated = false) =>
      setManual((last) => {
        const from = animated ? (last ?? takeOver(wanted)) : takeOverShown(last);
        const pane = movePane({ ...scene, panes: from.panes }, move);
        return { ...from, panes: [pane], dividers: [], moved: true, animated };
      }),
    /**
     * Keeps the view from following an edit. With `pressed`, the lock holds even during playback.
     */
    lock(pressed = false) {
      // A bounded board that is shown whole never moves.
      if (!geometry.outline || request === "tight")
        setManual((last) => ({ ...takeOverShown(last), pressed }));
    },
    reset: () => setManual(() => undefined),
  };
}

/** Returns the panes for a `view` prop, and a key that changes when the view should animate. */
function useRequestedPanes(
  request: View | undefined,
  { geometry, world }: Scene,
  { origin, loop }: Pick<GameView, "origin" | "loop">,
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
