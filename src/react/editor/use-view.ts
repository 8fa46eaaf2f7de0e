import { useMemo, useState } from "react";
import { movePane, type Move } from "../../view/editing/viewport.js";
import type { Scene } from "../../view/scene.js";
import type { Life } from "../life.js";

/** Panes that replace the camera's, with the game and generation at which they did. */
interface Held
  extends Pick<Scene, "panes" | "dividers" | "geometry">, Pick<Life, "loaded" | "generation"> {
  /** A view that was moved by hand stays. One that was held for an edit, until the game goes on. */
  readonly moved: boolean;
  readonly pressed: boolean;
}

/** Lets a person take the view over from the automatic camera, until the next load or board. */
export function useView(automatic: Scene, { loaded, generation }: Life) {
  const { geometry } = automatic;
  const [held, setHeld] = useState<Held>();
  const expired =
    held &&
    !held.pressed &&
    (held.geometry !== geometry ||
      held.loaded !== loaded ||
      (!held.moved && held.generation !== generation));
  if (expired) setHeld(undefined);

  const { panes, dividers } = held ?? {};
  const scene = useMemo(
    () => (panes && dividers ? { ...automatic, panes, dividers, arrows: [] } : automatic),
    [automatic, panes, dividers],
  );
  const taken = {
    panes: scene.panes,
    dividers: scene.dividers,
    geometry,
    loaded,
    generation,
    moved: false,
    pressed: false,
  };

  return {
    scene,
    isHeld: held !== undefined,
    move: (move: Move) =>
      setHeld((last = taken) => ({
        ...last,
        panes: [movePane({ ...scene, panes: last.panes }, move)],
        dividers: [],
        moved: true,
      })),
    /** Keeps the camera from chasing an edit. While `pressed`, it stands even if the game plays. */
    hold(pressed = false) {
      // On a bounded board the camera never moves.
      if (!geometry.outline) setHeld((last = taken) => ({ ...last, pressed }));
    },
    reset: () => setHeld(undefined),
  };
}
