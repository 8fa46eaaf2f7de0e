import type { Cell } from "../../../core/rect.js";
import {
  areaBetween,
  areaOfSelection,
  cellFor,
  covers,
  limitCorner,
  outlineFor,
} from "../../../view/editing/selection.js";
import type { Selection } from "../../../view/editing/selection.js";
import { wraps } from "../../../view/editing/stamp.js";
import { pictureOf, type Point } from "../../../view/geometry.js";
import { cellAt, positionAt, positionOf, stepBy } from "../../../view/interaction/positions.js";
import type { GridPosition } from "../../../view/interaction/positions.js";
import { toWorld } from "../../../view/interaction/viewport.js";
import { formatRect } from "../../../view/paths.js";
import { OVER_PICTURE } from "../../../view/svg/overlay.js";
import { Highlight } from "../../children/highlight.js";
import { Cursor } from "../../interaction/cursor.js";
import { DIRECTIONS } from "../../interaction/keys.js";
import { Overlay } from "../../interaction/overlay.js";
import {
  cancelSelection,
  commitSelection,
  deleteSelection,
  fillSelection,
  moveSelection,
  selectBetween,
} from "../selection-commands.js";
import { StampPreview } from "../stamp-preview.js";
import type { DraftRect, Editor } from "../editor.js";
import type { Tool } from "./tool.js";

function isOverSelection(
  { selection, scene: { geometry } }: Editor,
  position: GridPosition | undefined,
): boolean {
  const cell = position && cellAt(geometry, position);
  return !!selection && !!cell && covers(geometry.board, selection, cell);
}

function nudge(editor: Editor, selection: Selection, direction: Point) {
  const { geometry } = editor.scene;
  const [dx, dy] = stepBy(geometry, selection.at[1], direction);
  const place: Cell = [selection.at[0] + dx, selection.at[1] + dy];
  // The cursor follows the selection. That keeps the selection in view, and leaves the cursor there
  // after a commit.
  editor.bringCursorTo(cellFor(geometry.board, moveSelection(editor, selection, place).at));
}

/**
 * Returns the corner of a draft rectangle that the keyboard moves. The corner is outside the board
 * once the cursor has wrapped around an edge.
 */
function cornerAtCursor({ scene: { geometry }, cursor }: Editor, [, corner]: DraftRect) {
  const position = positionOf(geometry, cellFor(geometry.board, corner));
  return String(position) === String(cursor.position) ? corner : cursor.position;
}

function extendAcrossSeams(editor: Editor, draft: DraftRect, direction: Point) {
  const { geometry } = editor.scene;
  const [x, y] = cornerAtCursor(editor, draft);
  const [dx, dy] = stepBy(geometry, y, direction);
  const corner = limitCorner(geometry.board, draft[0], [x + dx, y + dy]);
  const cell = cellFor(geometry.board, corner);
  editor.setDraft([draft[0], corner]);
  editor.bringCursorTo(cell);
  editor.showCursor(positionOf(geometry, cell));
}

export const select: Tool = {
  key: "V",
  icon: "M2 4V2h2m3 0h2m3 0h2v2m0 3v2m0 3v2h-2m-3 0H7m-3 0H2v-2m0-3V7",
  cursor: (editor) => (isOverSelection(editor, editor.target?.position) ? "move" : "cell"),
  hint: ({ labels, selection }) => (selection ? labels.selectionHint : labels.selectHint),

  startDrag(latest, { position: from, pane, from: point, tolerance }) {
    const editor = latest();
    const { selection, scene } = editor;
    let to = from;
    const follow = (then: () => void) => (next: Point) => {
      const position = positionAt(scene.geometry, toWorld(pane, next));
      const isTap = to === from && Math.hypot(next[0] - point[0], next[1] - point[1]) < tolerance;
      if (isTap || String(position) === String(to)) return;
      to = position;
      then();
    };

    if (selection && isOverSelection(editor, from)) {
      // Moves are relative to where the drag began, or to where the selection was last rotated,
      // flipped or filled.
      let [taken, takenAt, lastPosition] = [selection, from, from];
      const ownStamps = new WeakSet([selection.stamp]);
      return {
        move: follow(() => {
          const now = latest();
          if (!now.selection) return;
          if (!ownStamps.has(now.selection.stamp)) [taken, takenAt] = [now.selection, lastPosition];
          const [x, y] = taken.at;
          const next = moveSelection(now, taken, [x + to[0] - takenAt[0], y + to[1] - takenAt[1]]);
          ownStamps.add(taken.stamp).add(next.stamp);
          lastPosition = to;
        }),
        end() {},
      };
    }
    let begun: Editor | undefined;
    // Escape removes the draft. But a missing draft means a cancel only after a new render, because
    // several moves may arrive before the first render that has the draft.
    const isCanceled = () => !!begun && latest() !== begun && !latest().draft;
    return {
      move: follow(() => {
        if (begun ? isCanceled() : !commitSelection(latest())) return;
        begun ??= latest();
        editor.life.pause();
        editor.setDraft([from, to]);
      }),
      end(completed) {
        const now = latest();
        if (!completed) now.setDraft(undefined);
        // A click outside the selection commits it and selects nothing new.
        else if (selection && !begun) commitSelection(now);
        else if (!isCanceled()) selectBetween(now, [from, to]);
      },
    };
  },

  press(editor) {
    const { selection, draft, cursor, labels, life } = editor;
    editor.setActiveInput("keys");
    if (selection) return void commitSelection(editor);
    if (draft) return selectBetween(editor, [draft[0], cornerAtCursor(editor, draft)]);
    life.pause();
    editor.setDraft([cursor.position, cursor.position]);
    editor.report(labels.firstCorner);
  },

  onKey(editor, key) {
    const { selection, draft } = editor;
    const direction = DIRECTIONS[key];
    if (key === "Escape" && (selection || draft)) return () => cancelSelection(editor);
    if (draft && direction && wraps(editor.scene.geometry.board))
      return () => extendAcrossSeams(editor, draft, direction);
    if (!selection) return;
    if (direction) return () => nudge(editor, selection, direction);
    if (key === "Delete" || key === "Backspace") return () => deleteSelection(editor);
    if (key === "F") return () => fillSelection(editor);
  },

  Marks({ editor }) {
    const { scene, selection, draft, byKeyboard, life } = editor;
    const { geometry } = scene;
    const area = selection
      ? areaOfSelection(selection)
      : draft &&
        areaBetween(
          geometry.board,
          draft[0],
          byKeyboard ? cornerAtCursor(editor, draft) : draft[1],
        );
    return (
      <>
        {selection && selection.stamp.cells.length > 0 && (
          <svg aria-hidden viewBox={formatRect(pictureOf(geometry))} style={OVER_PICTURE}>
            {scene.panes.map((pane, index) => (
              <StampPreview
                key={index}
                {...{ scene, pane }}
                stamp={selection.stamp}
                x={selection.at[0]}
                y={selection.at[1]}
                solid
              />
            ))}
          </svg>
        )}
        {area && (
          <Overlay interaction={editor} set={life.set}>
            <Highlight
              data-selection=""
              {...outlineFor(geometry, area)}
              color="var(--life-selection, #2f80ed)"
            />
          </Overlay>
        )}
        {!selection && <Cursor interaction={editor} />}
      </>
    );
  },
};
