import type { Point } from "../geometry.js";
import type { ViewMove } from "./viewport.js";

/** What a tool does with one pointer, from its press to its release. */
export interface Drag {
  move(to: Point): void;
  /** It is not completed if the system took the pointer, or a second one joined it. */
  end(completed: boolean): void;
}

/** Follows the pointers that are down. A single one works a tool; any others move the view. */
export function createGestures() {
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;

  function finish(completed: boolean) {
    drag?.end(completed);
    drag = undefined;
  }

  function grip() {
    const [first, second = first] = [...pointers.values()] as [Point, Point?];
    const middle: Point = [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
    return { middle, spread: Math.hypot(first[0] - second[0], first[1] - second[1]) };
  }

  return {
    isDragging: () => drag !== undefined,

    press(id: number, at: Point, startDrag: () => Drag | undefined): void {
      finish(false);
      pointers.set(id, at);
      if (pointers.size === 1) drag = startDrag();
    },

    /** Returns how the view should move, if it should. */
    move(id: number, to: Point): ViewMove | undefined {
      if (!pointers.has(id)) return;
      const before = grip();
      pointers.set(id, to);
      if (drag) return void drag.move(to);
      const { middle, spread } = grip();
      return {
        from: before.middle,
        to: middle,
        scale: spread && before.spread ? spread / before.spread : 1,
      };
    },

    release(id: number, completed: boolean): void {
      if (pointers.delete(id)) finish(completed);
    },
  };
}
