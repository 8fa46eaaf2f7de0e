import type { Point } from "../../view/geometry.js";
import { toggling } from "../../view/stage/brushes.js";
import type { Drag } from "../../view/stage/gestures.js";
import { startStroke } from "../../view/stage/stroke.js";
import { targetAt } from "../stage/use-cursor.js";
import { holdingView, type Press } from "../stage/use-pointers.js";
import type { Editor } from "./use-editor.js";

/** What the present mode does with a press. Without a drag, the press pans. */
export function startDrag(editor: Editor, press: Press): Drag | undefined {
  const { scene, mode, view, life } = editor;
  if (mode === "pan") return;
  const drag =
    mode === "stamp"
      ? carryStamp(editor, press.from)
      : editor.reportingErrors(() =>
          startStroke({ ...press, scene, onStroke: toggling(scene.world, life.set) }),
        );
  if (!drag) return;
  return holdingView(view, {
    move: drag.move,
    end(completed) {
      // Cleared at the release, since removing a message may shift the board under the pointer.
      editor.report("");
      drag.end(completed);
    },
  });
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
