import { useMemo, useState } from "react";
import type { Rect } from "../../core/rect.js";
import { movePane, type ViewMove } from "../../view/interaction/viewport.js";
import { cellsShown } from "../../view/interaction/views.js";
import type { Scene } from "../../view/scene.js";
import type { Game } from "../board/use-scene.js";
import { useReducedMotion } from "../hooks/use-media-query.js";
import type { Visibility } from "../hooks/use-root.js";
import { useViewAnimation } from "./use-glide.js";
import { useRequestedPanes, useViewReport, useViewRequest } from "./use-view-prop.js";
import type { ViewProps } from "./use-view-prop.js";

/** Panes that a person has taken over, with the generation at which they did. */
interface ManualView extends Pick<Scene, "panes" | "dividers"> {
  readonly generation: number;
  /** A view that was moved by hand stays. One that was held for an edit, until the game goes on. */
  readonly moved: boolean;
  readonly pressed: boolean;
  readonly animated?: boolean;
}

export interface ViewportOptions extends ViewProps {
  visibility: Visibility;
  /** Whether the board was on show before it had a viewport, so that its first view is glided to. */
  late?: boolean;
}

/** Chooses what a board shows: what a person has moved it to, or else the app's `view`, or else the camera's. */
export function useViewport(
  automatic: Scene,
  game: Game,
  { view, onViewChange, visibility, late }: ViewportOptions,
) {
  const { geometry, world } = automatic;
  const { generation } = world;
  const [reported, setReported] = useState<Rect>();
  const request = useViewRequest(view ?? undefined, reported, late ? null : view);
  const requested = useRequestedPanes(request.view, automatic, game);

  const [held, setHeld] = useState<ManualView>();
  const [last, setLast] = useState({ geometry, loaded: game.loaded, request });
  const isNewGame =
    geometry !== last.geometry || (game.loaded !== last.loaded && !game.loaded?.continues);
  const isNew = isNewGame || request !== last.request;
  if (isNew) setLast({ geometry, loaded: game.loaded, request });
  const expired =
    held && (isNew || (!held.pressed && !held.moved && held.generation !== generation));
  if (expired) setHeld(undefined);

  const inForce = expired ? undefined : held;
  const panes = inForce?.panes ?? requested.panes;
  const dividers = inForce?.dividers;
  const wanted = useMemo(
    () => (panes ? { ...automatic, panes, dividers: dividers ?? [], arrows: [] } : automatic),
    [automatic, panes, dividers],
  );
  const mayAnimate = !useReducedMotion() && visibility.seen && !visibility.hidden && !isNewGame;
  const scene = useViewAnimation(
    wanted,
    inForce ?? requested.animationKey,
    mayAnimate && (!inForce || !!inForce.animated),
  );

  // A rectangle is reported as it was given, so boards of different shapes can share one view.
  const given = !inForce && typeof request.view === "object" ? request.view : undefined;
  useViewReport(given ?? cellsShown(geometry, wanted.panes[0]!.view), (next) => {
    if (!onViewChange) return;
    setReported(next);
    onViewChange(next);
  });

  const take = ({ panes, dividers }: Scene): ManualView => ({
    panes,
    dividers,
    generation,
    moved: false,
    pressed: false,
  });
  /** A hand takes hold of what it sees, and not of where a glide was going. */
  const grip = (last: ManualView | undefined) =>
    last && !last.animated ? last : { ...take(scene), moved: !!last };

  return {
    scene,
    isHeld: held !== undefined,
    isMoved: !!held?.moved,
    move: (move: ViewMove, animated = false) =>
      setHeld((last) => {
        const from = animated ? (last ?? take(wanted)) : grip(last);
        return {
          ...from,
          panes: [movePane({ ...scene, panes: from.panes }, move)],
          dividers: [],
          moved: true,
          animated,
        };
      }),
    /** Keeps the view from chasing an edit. While `pressed`, it stands even if the game plays. */
    hold(pressed = false) {
      // A whole bounded board never moves.
      if (!geometry.outline || request.view === "tight")
        setHeld((last) => ({ ...grip(last), pressed }));
    },
    reset: () => setHeld(undefined),
  };
}
