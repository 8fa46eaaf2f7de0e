import type { Point } from "../geometry.js";
import type { ViewMove } from "./viewport.js";

/** A tool's handlers for one pointer, from press to release. */
export interface Drag {
  move(to: Point): void;
  /** `completed` is false if the system canceled the pointer or a second pointer was pressed. */
  end(completed: boolean): void;
}

/**
 * Tracks the pressed pointers. A single pointer operates the tool if there is one. Otherwise,
 * pointers pan and zoom the view.
 */
export function createGestures() {
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;

  function finish(completed: boolean) {
    drag?.end(completed);
    drag = undefined;
  }

  function measurePointers() {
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

    /** Returns the movement to apply to the view, or `undefined` if the view does not move. */
    move(id: number, to: Point): ViewMove | undefined {
      if (!pointers.has(id)) return;
      const before = measurePointers();
      pointers.set(id, to);
      if (drag) return void drag.move(to);
      const { middle, spread } = measurePointers();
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
