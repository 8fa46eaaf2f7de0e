// What can be done with a selection. Each whole operation is one step to undo.
import type { Selection } from "../../view/editing/selection.js";
import type { Cell } from "../../core/rect.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import { objectAt } from "../../view/editing/objects.js";
import {
  areaBetween,
  areaOfSelection,
  filled,
  lift,
  cellFor,
} from "../../view/editing/selection.js";
import { placeStamp } from "../../view/editing/stamp.js";
import type { Editor } from "./editor.js";
import type { Draft } from "./use-selection.js";

function write({ life }: Editor, lifted: readonly Cell[], placed: readonly Cell[]): void {
  life.set(lifted, 0);
  life.set(placed, 1, { merge: lifted.length > 0 });
}

export function hold(editor: Editor, selection: Selection, status?: string): void {
  const { life, labels, view, writeCount } = editor;
  const { area, stamp } = selection;
  life.pause();
  view.hold();
  editor.select(selection);
  editor.report(
    status ??
      labels.selected({
        width: writeCount(area.width),
        height: writeCount(area.height),
        population: writeCount(stamp.cells.length),
      }),
  );
}

/** Selects the rectangle between two spots, or the object at a single one. */
export function selectBetween(editor: Editor, [from, to]: Draft): void {
  const world = asBaseWorld(editor.life.world);
  const { board } = world.setup;
  editor.setDraft(undefined);
  if (String(from) !== String(to))
    return editor.reportingErrors(() => hold(editor, lift(world, areaBetween(board, from, to))));
  editor.askOfObjects(world, (entries, latest) => {
    const object = objectAt(entries, cellFor(board, from));
    if (!object) return latest.report(latest.labels.nothingSelected);
    const status = latest.labels.selectedObject(latest.inWords(object.entry));
    latest.reportingErrors(() => hold(latest, lift(world, object.bounds, object.cells), status));
  });
}

export function moveSelection(editor: Editor, selection: Selection, place: Cell): void {
  const at = cellFor(editor.scene.geometry.board, place);
  const { x, y } = areaOfSelection({ ...selection, at });
  hold(
    editor,
    { ...selection, at },
    editor.labels.movedTo(editor.writeCount(x), editor.writeCount(y)),
  );
}

/** Returns whether nothing floats any more. What does not fit stays, and says why. */
export function putDown(editor: Editor): boolean {
  const { selection, scene, labels } = editor;
  if (!selection) return true;
  const { stamp, at, lifted } = selection;
  const placed = stamp.cells.length
    ? editor.reportingErrors(() => placeStamp(stamp, at, scene.geometry.board))
    : [];
  if (!placed) return false;
  const isUnchanged = placed.length === lifted.length && String(placed) === String(lifted);
  if (!isUnchanged) write(editor, lifted, placed);
  editor.select(undefined);
  editor.report(labels.putDown);
  return true;
}

export function putBack(editor: Editor): void {
  editor.select(undefined);
  editor.setDraft(undefined);
  editor.report(editor.labels.putBack);
}

export function deleteSelection(editor: Editor, status = editor.labels.deleted): void {
  if (!editor.selection) return;
  write(editor, editor.selection.lifted, []);
  editor.select(undefined);
  editor.report(status);
}

export function fillSelection(editor: Editor): void {
  const { selection, labels } = editor;
  if (selection) editor.reportingErrors(() => hold(editor, filled(selection), labels.filled));
}

export function selectAll(editor: Editor): void {
  const world = asBaseWorld(editor.life.world);
  if (!world.bounds || editor.selection) return;
  editor.setTool("select");
  editor.reportingErrors(() => hold(editor, lift(world, world.bounds!)));
}
