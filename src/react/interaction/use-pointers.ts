import { useEffect, useState, type DOMAttributes, type PointerEvent, type RefObject } from "react";
import { clamp } from "../../core/rect.js";
import { locatePointer, type ClientPoint } from "../../view/dom/locate-pointer.js";
import type { Point } from "../../view/geometry.js";
import { createGestures, type Drag } from "../../view/interaction/gestures.js";
import { fromPage, scaleIn } from "../../view/interaction/viewport.js";
import type { Scene } from "../../view/scene.js";
import { useLatest } from "../hooks/use-latest.js";
import { targetAt, type Interaction, type Target } from "./use-interaction.js";

/** How far a pointer may move, in CSS pixels, before a tap becomes a drag. */
export const TAP_TOLERANCE_PX = 8;
const [MAIN_BUTTON, MIDDLE_BUTTON] = [0, 1];
/** The scroll distance that doubles the zoom. */
const WHEEL_PX_PER_DOUBLING = 300;
/** The pixels per unit of `deltaY`, indexed by `deltaMode`: pixels, lines and pages. */
const WHEEL_PX_PER_UNIT = [1, 30, WHEEL_PX_PER_DOUBLING];

/** The width of a cell where there is no layout, as in jsdom. */
const TEST_CELL_PX = 10;

/** Converts a pointer event's position to a point of the picture. */
export function locate(scene: Scene, surface: HTMLElement, event: ClientPoint): Point {
  const { box, point } = locatePointer(surface, event);
  if (box.width || box.height) return fromPage(scene, box, point);
  // An event at 0,0 is from a test that gave no position, as for a click that only moves the focus.
  return point.some(Boolean) ? [point[0] / TEST_CELL_PX, point[1] / TEST_CELL_PX] : [NaN, NaN];
}

/** A press on the picture. */
export interface Press extends Target {
  readonly from: Point;
  /** How far the pointer may move, in the picture's units, before a tap becomes a drag. */
  readonly tolerance: number;
}

interface PointerOptions {
  /** Starts a drag when the pointer is pressed, or returns `undefined` to pan. */
  startDrag(press: Press): Drag | undefined;
  movesView: boolean;
  /** Whether one finger can drag. Otherwise it can only tap, and dragging scrolls the page. */
  takesTouch: boolean;
}

/** A drag that does nothing, for a finger that is scrolling the page. */
const IGNORED_DRAG: Drag = { move() {}, end() {} };

/** Locks the view for the length of a drag, so that the camera does not follow the new cells. */
export function withViewLocked(view: Interaction["view"], { move, end }: Drag): Drag {
  view.lock(true);
  return {
    move,
    end(completed) {
      end(completed);
      view.lock(false);
    },
  };
}

/** Returns a surface's handlers for mouse, pen and touch, and binds the wheel. */
export function usePointers(
  interaction: Interaction,
  surfaceRef: RefObject<HTMLElement | null>,
  { startDrag, movesView, takesTouch }: PointerOptions,
) {
  const { scene, view, setActiveInput } = interaction;
  const [gestures] = useState(createGestures);

  const getOnWheel = useLatest((event: WheelEvent) => {
    const surface = event.currentTarget as HTMLElement;
    if (!surface.parentElement!.matches(":focus-within")) return;
    event.preventDefault();
    if (gestures.isDragging()) return;
    // A pinch on a trackpad arrives as small wheel events with `ctrlKey` set.
    const pixels = event.deltaY * WHEEL_PX_PER_UNIT[event.deltaMode]! * (event.ctrlKey ? 4 : 1);
    const at = locate(scene, surface, event);
    view.move({ from: at, to: at, scale: 2 ** clamp(-pixels / WHEEL_PX_PER_DOUBLING, -1, 1) });
  });
  // React's own wheel listener is passive, and cannot keep the page from scrolling.
  useEffect(() => {
    const surface = surfaceRef.current;
    if (!movesView || !surface) return;
    const listener = (event: WheelEvent) => getOnWheel()(event);
    surface.addEventListener("wheel", listener, { passive: false });
    return () => surface.removeEventListener("wheel", listener);
  }, [movesView, surfaceRef, getOnWheel]);

  function begin(event: PointerEvent<HTMLElement>, from: Point): Drag | undefined {
    const target = targetAt(scene, from);
    if (!target || (movesView && event.shiftKey) || event.button === MIDDLE_BUTTON) return;
    interaction.setPosition(target.position);
    const isTouch = event.pointerType === "touch";
    if (isTouch && !takesTouch)
      return startDrag({ ...target, from, tolerance: Infinity }) ?? IGNORED_DRAG;
    const tolerance = isTouch
      ? TAP_TOLERANCE_PX / scaleIn(scene, locatePointer(event.currentTarget, event).box)
      : 0;
    return startDrag({ ...target, from, tolerance });
  }

  return {
    onPointerDown(event) {
      const at = locate(scene, event.currentTarget, event);
      if (event.button > MIDDLE_BUTTON || !at.every(Number.isFinite)) return;
      // A pressed child captures the pointer itself, so that it still gets the click. Capturing
      // throws for a simulated event.
      const holder = (event.target as Element).closest("[data-overlay] *") ?? event.currentTarget;
      if (event.isTrusted) holder.setPointerCapture(event.pointerId);
      // Unlike a tap, a pinch does not focus the board. Without the focus, the next drag would
      // scroll the page.
      if (movesView && event.pointerType === "touch" && !event.isPrimary)
        event.currentTarget.focus({ preventScroll: true, focusVisible: false });
      setActiveInput(at);
      gestures.press(event.pointerId, at, () => begin(event, at));
    },
    onPointerMove({ currentTarget, nativeEvent, pointerId }) {
      // Coalesced events hold the positions between two frames, which keep a fast curve smooth.
      const between = gestures.isDragging() ? (nativeEvent.getCoalescedEvents?.() ?? []) : [];
      for (const place of [...between, nativeEvent]) {
        const at = locate(scene, currentTarget, place);
        const move = gestures.move(pointerId, at);
        if (move && movesView) view.move(move);
        setActiveInput(move && movesView ? undefined : at);
      }
    },
    onPointerUp: ({ pointerId }) => gestures.release(pointerId, true),
    onPointerCancel: ({ pointerId }) => gestures.release(pointerId, false),
    onLostPointerCapture: ({ pointerId }) => gestures.release(pointerId, false),
    onPointerLeave({ currentTarget, clientX, clientY, pointerType }) {
      // WebKit fires `pointerleave` whenever a mouse capture ends, even if the mouse is still
      // there.
      const isStillOver =
        pointerType === "mouse" &&
        clientX &&
        currentTarget.contains(
          (currentTarget.getRootNode() as Document).elementFromPoint?.(clientX, clientY),
        );
      if (!interaction.byKeyboard && !isStillOver) setActiveInput(undefined);
    },
    onBlur: () => interaction.byKeyboard && setActiveInput(undefined),
    // By default, the middle button would start the browser's automatic scrolling.
    onMouseDown: (event) => event.button === MAIN_BUTTON || !movesView || event.preventDefault(),
  } satisfies DOMAttributes<HTMLElement>;
}
