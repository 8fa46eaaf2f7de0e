// The commands for selections. A selection floats above the game until it is committed, so all
// changes to it together are one undo step.
import { placeOf } from "../../core/live-cells.js";
import type { Cell, LiveCell } from "../../core/rect.js";
import { getColor } from "../../core/rules/states.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { objectAt } from "../../view/editing/objects.js";
import {
  areaBetween,
  areaOfSelection,
  cellFor,
  clampToBoard,
  filled,
  lift,
  movedSelection,
} from "../../view/editing/selection.js";
import type { Selection } from "../../view/editing/selection.js";
import { placeStamp, setLiveCells } from "../../view/editing/stamp.js";
import type { DraftRect, Editor } from "./editor.js";
import type { Status } from "./use-status.js";

function replaceCells(
  { life }: Editor,
  lifted: readonly LiveCell[],
  placed: readonly LiveCell[],
): void {
  life.set(lifted.map(placeOf), 0);
  setLiveCells(life.world, life.set, placed, lifted.length > 0);
}

/** Makes `selection` the current selection, pauses the game and keeps the view still. */
export function activateSelection(editor: Editor, selection: Selection, status?: Status): void {
  const { life, labels, view, formatNumber } = editor;
  const { area, stamp } = selection;
  life.pause();
  view.lock();
  editor.select(clampToBoard(editor.scene.geometry.board, selection));
  editor.report(
    status ??
      labels.selected({
        width: formatNumber(area.width),
        height: formatNumber(area.height),
        population: formatNumber(stamp.cells.length),
      }),
  );
}

/** Selects the rectangle between two positions. If they are equal, selects the object there. */
export function selectBetween(editor: Editor, [from, to]: DraftRect): void {
  const world = asBaseWorld(editor.life.world);
  const { board } = world.setup;
  editor.setDraft(undefined);
  if (String(from) !== String(to))
    return editor.reportingErrors(() =>
      activateSelection(editor, lift(world, areaBetween(board, from, to))),
    );
  editor.withCensus(world, (entries, latest) => {
    const object = objectAt(entries, cellFor(board, from));
    if (!object) return latest.report(latest.labels.nothingSelected);
    const status = latest.labels.selectedObject(latest.describeObjects(object.entry));
    latest.reportingErrors(() =>
      activateSelection(latest, lift(world, object.bounds, object.cells), status),
    );
  });
}

/** Moves a selection to `place`, as far as the board allows, and returns the moved selection. */
export function moveSelection(editor: Editor, selection: Selection, place: Cell): Selection {
  const { board } = editor.scene.geometry;
  const next = clampToBoard(board, movedSelection(board, selection, place));
  const { x, y } = areaOfSelection(next);
  const [column, row] = cellFor(board, [x, y]);
  activateSelection(
    editor,
    next,
    editor.labels.movedTo(editor.formatNumber(column), editor.formatNumber(row)),
  );
  return next;
}

/**
 * Writes the selection into the game and returns the new world. If the selection does not fit, it
 * stays selected, an error is reported, and the result is `undefined`.
 */
export function commitSelection(editor: Editor): World | undefined {
  const { selection, scene, labels, life } = editor;
  if (!selection) return life.world;
  const { stamp, at, lifted } = selection;
  const placed = stamp.cells.length
    ? editor.reportingErrors(() => placeStamp(stamp, at, scene.geometry.board, "selection"))
    : [];
  if (!placed) return;
  const isUnchanged = placed.length === lifted.length && String(placed) === String(lifted);
  if (!isUnchanged) replaceCells(editor, lifted, placed);
  editor.select(undefined);
  editor.report(labels.putDown);
  let world = editor.shown;
  setLiveCells(world, (cells, state) => (world = world.set(cells, state)), placed);
  return world;
}

export function cancelSelection(editor: Editor): void {
  const [cell] = editor.selection?.lifted ?? [];
  if (cell) editor.bringCursorTo(placeOf(cell));
  editor.select(undefined);
  editor.setDraft(undefined);
  editor.report(editor.labels.putBack);
}

export function deleteSelection(editor: Editor, status = editor.labels.deleted): void {
  if (!editor.selection) return;
  replaceCells(editor, editor.selection.lifted, []);
  editor.select(undefined);
  editor.report(status);
}

export function fillSelection(editor: Editor): void {
  const { selection, scene, state, labels } = editor;
  const color = getColor(scene.world.setup.rule, state);
  if (selection)
    editor.reportingErrors(() =>
      activateSelection(editor, filled(selection, color), labels.filled),
    );
}

export function selectAll(editor: Editor): void {
  const world = commitSelection(editor);
  if (!world) return;
  if (!world.bounds) return editor.report(editor.labels.nothingSelected);
  editor.setTool("select");
  editor.setDraft(undefined);
  editor.reportingErrors(() => activateSelection(editor, lift(asBaseWorld(world), world.bounds!)));
}
