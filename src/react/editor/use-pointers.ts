import { useEffect, useState, type DOMAttributes, type PointerEvent, type RefObject } from "react";
import { clamp } from "../../core/rect.js";
import { createGestures, type Drag } from "../../view/editing/gestures.js";
import { startStroke } from "../../view/editing/stroke.js";
import { fromPage } from "../../view/editing/viewport.js";
import type { Point } from "../../view/geometry.js";
import { useLatest } from "../hooks/use-latest.js";
import { targetAt } from "./use-cursor.js";
import type { Editor } from "./use-editor.js";

/** The CSS pixels that a finger may stray during a tap. */
const TAP_SLACK = 8;
const [MAIN_BUTTON, MIDDLE_BUTTON] = [0, 1];
/** The pixels of scrolling that double the scale, and the pixels in each unit that wheels report. */
const DOUBLING = 300;
const WHEEL_UNITS = [1, 30, DOUBLING];

type Place = Pick<MouseEvent, "clientX" | "clientY">;

function locate({ scene }: Editor, surface: Element, { clientX, clientY }: Place): Point {
  return fromPage(scene.geometry, surface.getBoundingClientRect(), [clientX, clientY]);
}

/** What the present mode does with a press. Without a drag, the press pans. */
function startDrag(editor: Editor, event: PointerEvent, from: Point): Drag | undefined {
  const { scene, mode, view, life } = editor;
  const target = targetAt(scene, from);
  if (!target || mode === "pan" || event.shiftKey || event.button === MIDDLE_BUTTON) return;
  editor.setSpot(target.spot);

  const strayed = { clientX: event.clientX + TAP_SLACK, clientY: event.clientY };
  const slack =
    event.pointerType === "touch" ? locate(editor, event.currentTarget, strayed)[0] - from[0] : 0;
  const drag =
    mode === "stamp"
      ? carryStamp(editor, from)
      : editor.reportingErrors(() =>
          startStroke({ scene, pane: target.pane, from, slack, set: life.set }),
        );
  if (!drag) return;
  view.hold(true);
  return {
    move: drag.move,
    end(completed) {
      // Cleared at the release, since removing a message may shift the board under the pointer.
      editor.report("");
      drag.end(completed);
      view.hold(false);
    },
  };
}

/** A stamp falls where it is let go, so that a finger too can see it first. */
function carryStamp(editor: Editor, at: Point): Drag {
  return {
    move: (to) => (at = to),
    end(completed) {
      const target = completed && targetAt(editor.scene, at);
      if (target) editor.stampAt(target.spot);
    },
  };
}

/** The drawing surface's handlers for mouse, pen and touch. It also binds the wheel. */
export function usePointers(editor: Editor, surfaceRef: RefObject<HTMLElement | null>) {
  const [gestures] = useState(createGestures);

  const onWheelRef = useLatest((event: WheelEvent) => {
    const surface = surfaceRef.current!;
    if (!surface.parentElement!.matches(":focus-within")) return;
    event.preventDefault();
    if (gestures.isDragging()) return;
    // A pinch on a trackpad arrives as small turns of the wheel, with Ctrl.
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode]! * (event.ctrlKey ? 4 : 1);
    const at = locate(editor, surface, event);
    editor.view.move({ from: at, to: at, scale: 2 ** clamp(-pixels / DOUBLING, -1, 1) });
  });
  // React's own wheel listener is passive, and cannot keep the page from scrolling.
  useEffect(() => {
    const surface = surfaceRef.current!;
    const listener = (event: WheelEvent) => onWheelRef.current(event);
    surface.addEventListener("wheel", listener, { passive: false });
    return () => surface.removeEventListener("wheel", listener);
  }, [surfaceRef, onWheelRef]);

  return {
    onPointerDown(event) {
      const at = locate(editor, event.currentTarget, event);
      // Without layout, as in jsdom, a press is nowhere.
      if (event.button > MIDDLE_BUTTON || !at.every(Number.isFinite)) return;
      // Only a real pointer can be captured.
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      editor.setAim(at);
      gestures.press(event.pointerId, at, () => startDrag(editor, event, at));
    },
    onPointerMove({ currentTarget, nativeEvent, pointerId }) {
      // The places between two frames keep a fast curve round.
      const between = gestures.isDragging() ? (nativeEvent.getCoalescedEvents?.() ?? []) : [];
      for (const place of [...between, nativeEvent]) {
        const at = locate(editor, currentTarget, place);
        const move = gestures.move(pointerId, at);
        if (move) editor.view.move(move);
        editor.setAim(move ? undefined : at);
      }
    },
    onPointerUp: ({ pointerId }) => gestures.release(pointerId, true),
    onPointerCancel: ({ pointerId }) => gestures.release(pointerId, false),
    onLostPointerCapture: ({ pointerId }) => gestures.release(pointerId, false),
    onPointerLeave: () => editor.byKeyboard || editor.setAim(undefined),
    // The middle button would start to scroll the page.
    onMouseDown: (event) => event.button === MAIN_BUTTON || event.preventDefault(),
  } satisfies DOMAttributes<HTMLElement>;
}
