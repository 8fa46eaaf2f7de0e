import { adaptStamp, placeStamp, setLiveCells } from "../../../view/editing/stamp.js";
import { cellAt, type GridPosition } from "../../../view/interaction/positions.js";
import { Cursor } from "../../interaction/cursor.js";
import { targetAt } from "../../interaction/use-interaction.js";
import { StampPreview } from "../stamp-preview.js";
import type { Editor } from "../editor.js";
import type { Tool } from "./tool.js";

function stampAt(editor: Editor, position: GridPosition) {
  const { scene, labels } = editor;
  const stamp = adaptStamp(editor.stamp, scene.world.setup.rule, editor.state);
  const cell = cellAt(scene.geometry, position);
  const cells = cell && editor.reportingErrors(() => placeStamp(stamp, cell, scene.geometry.board));
  if (!cells) return;
  setLiveCells(editor.life.world, editor.life.set, cells);
  editor.report(labels.stamped(editor.titleOf(stamp)));
}

export const stamp: Tool = {
  key: "S",
  icon: "M3.5 14h9M2.5 11.5v-1q0-1.5 1.5-1.5h2.7V6a2.3 2.3 0 1 1 2.6 0v3H12q1.5 0 1.5 1.5v1h-11",
  cursor: () => "copy",
  hint: ({ labels }) => labels.stampHint,
  /** The stamp is placed on release, so that touch users see a preview first. */
  startDrag(latest, { from: at }) {
    return {
      move: (to) => (at = to),
      end(completed) {
        const target = completed && targetAt(latest().scene, at);
        if (target) stampAt(latest(), target.position);
      },
    };
  },
  press(editor) {
    editor.view.lock();
    editor.showCursor();
    stampAt(editor, editor.cursor.position);
  },
  Marks({ editor }) {
    const { scene, stamp, state, target, cursor, byKeyboard, isStampNew } = editor;
    // If no pointer is over the board, as on a touch screen, a stamp that has just changed is
    // previewed at the keyboard cursor.
    return (
      <Cursor
        interaction={{ ...editor, target: target ?? (isStampNew ? cursor : undefined) }}
        outlined={byKeyboard}
      >
        {([x, y], pane) => <StampPreview {...{ scene, pane, stamp, state, x, y }} />}
      </Cursor>
    );
  },
};
