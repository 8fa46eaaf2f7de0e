import { useImperativeHandle, type Ref } from "react";
import { checkChoice, checkInteger } from "../../core/checks.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import type { Rect } from "../../core/rect.js";
import { reoriented } from "../../view/editing/selection.js";
import { mirrored, stampOf, turned } from "../../view/editing/stamp.js";
import { cellsShown } from "../../view/interaction/views.js";
import { useStable } from "../hooks/use-derived-state.js";
import { useLatest } from "../hooks/use-latest.js";
import { nameState } from "./labels.js";
import {
  commitSelection,
  deleteSelection,
  fillSelection,
  activateSelection,
} from "./selection-commands.js";
import { POINTER_TOOLS, type PointerTool } from "./tools/tool-names.js";
import { copyToClipboard, openFile, pasteFromClipboard } from "./transfer.js";
import type { Editor } from "./editor.js";

/**
 * The state and commands of a `LifeEditor`, for building your own toolbar. Get it with the
 * `editorRef` prop. The built-in toolbar uses this same interface.
 */
export interface LifeEditorHandle {
  /** The active tool, which decides what the pointer does on the board. */
  readonly tool: PointerTool;
  /** Switches to a tool. Any selection is first written to the board. */
  setTool(tool: PointerTool): void;
  /**
   * The cell state that the draw tool sets. It is 1 (alive) at first. Some rules also have higher
   * states, for colors or dying cells.
   */
  readonly state: number;
  /**
   * Chooses the cell state to draw, from 1 to `world.states - 1`, and switches to the draw tool.
   */
  setState(state: number): void;
  /** The pattern that the stamp tool places. */
  readonly stamp: {
    /** The pattern's name in the catalog or in its file, if it has one. */
    readonly name?: string;
    /** The name to show to users. */
    readonly title: string;
  };
  /** Makes a pattern the stamp, and switches to the stamp tool. */
  setStamp(pattern: NonNullable<WorldOptions["pattern"]>): void;
  /**
   * Rotates the selection, or the stamp if nothing is selected, clockwise by 90 degrees (60 on
   * hexagons). Under the select tool, it never affects the stamp.
   */
  turn(): void;
  /**
   * Flips the selection, or the stamp if nothing is selected, from left to right. Under the select
   * tool, it never affects the stamp.
   */
  mirror(): void;

  /** The rectangle of cells that is in view. */
  readonly view: Rect;
  /** Zooms by a factor: 2 doubles the size of the cells, and 0.5 halves it. */
  zoom(factor: number): void;
  /**
   * Whether panning, zooming or an edit has taken the view over, so that `resetView` has an effect.
   */
  readonly canResetView: boolean;
  /** Gives control of the view back to the `view` prop or the camera. */
  resetView(): void;

  /** Whether there is a selection. */
  readonly hasSelection: boolean;
  /** Fills the selection with random cells. Does nothing without a selection. */
  fill(): void;
  /** Removes the selected cells. Does nothing without a selection. */
  delete(): void;
  /**
   * Copies the selection to the clipboard as RLE text, and removes it. Does nothing without a
   * selection.
   */
  cut(): Promise<void>;
  /**
   * Copies the selection, or the whole board if nothing is selected, to the clipboard as RLE text.
   */
  copy(): Promise<void>;
  /**
   * Reads a pattern from the clipboard. The pattern becomes the selection under the select tool,
   * and the stamp under any other tool.
   */
  paste(): Promise<void>;
  /** Pauses the game and loads a pattern file, with the rule and board that the file specifies. */
  open(file: File): Promise<void>;
  /** Focuses the board, so that it receives key presses. */
  focus(): void;
}

export function createHandle(editor: Editor): LifeEditorHandle {
  const { tool, stamp, selection, scene, view, labels, readOnly } = editor;
  const { geometry } = scene;

  function reorient(change: typeof turned, ofStamp: string, ofSelection: string) {
    if (selection) activateSelection(editor, reoriented(selection, change, geometry), ofSelection);
    else if (tool === "select") editor.report(labels.nothingSelected);
    else if (!readOnly) editor.chooseStamp(change(stamp, geometry), ofStamp);
  }
  return {
    tool,
    setTool(next) {
      if (
        readOnly ||
        !editor.reportingErrors(() => checkChoice("tool", next, POINTER_TOOLS)) ||
        !commitSelection(editor)
      )
        return;
      if (next === "stamp") return editor.chooseStamp(stamp);
      editor.setTool(next);
      editor.report(next === "select" && editor.byKeyboard ? labels.selectKeys : "");
    },
    state: editor.state,
    setState(state) {
      const check = () => checkInteger("The state to draw", state, 1, editor.life.world.states - 1);
      if (readOnly || !editor.reportingErrors(check) || !commitSelection(editor)) return;
      editor.setState(state);
      editor.setTool("draw");
      editor.report(labels.drawing(nameState(labels, scene.world.setup.rule, state)));
    },
    stamp: { name: stamp.name, title: editor.titleOf(stamp) },
    setStamp(pattern) {
      if (!readOnly && commitSelection(editor))
        editor.reportingErrors(() => editor.chooseStamp(stampOf(pattern)));
    },
    turn: () => reorient(turned, labels.turned, labels.selectionTurned),
    mirror: () => reorient(mirrored, labels.mirrored, labels.selectionMirrored),

    view: cellsShown(geometry, scene.panes[0]!.view),
    zoom: (factor) => editor.zoom(factor),
    canResetView: view.isManual,
    resetView: view.reset,

    hasSelection: !!selection,
    fill: () => fillSelection(editor),
    delete: () => deleteSelection(editor),
    cut: () => copyToClipboard(editor, true),
    copy: () => copyToClipboard(editor, false),
    paste: () => pasteFromClipboard(editor),
    focus: editor.focus,
    open: (file) => openFile(editor, file),
  };
}

/**
 * Fills `ref` with a handle that always acts on the latest editor. The handle becomes a new object
 * only when a value that toolbars show has changed, so `ref` can be a state setter without causing
 * an endless loop of renders.
 */
export function useHandleRef(
  ref: Ref<LifeEditorHandle> | undefined,
  handle: LifeEditorHandle,
): void {
  const getHandle = useLatest(handle);
  const shown = useStable(handle, (a, b) => getToolbarState(a) === getToolbarState(b));
  useImperativeHandle(ref, () => createLiveHandle(shown, getHandle), [shown, getHandle]);
}

const getToolbarState = ({ tool, state, stamp, canResetView, hasSelection }: LifeEditorHandle) =>
  [tool, state, stamp.title, canResetView, hasSelection].join();

function createLiveHandle(
  template: LifeEditorHandle,
  getHandle: () => LifeEditorHandle,
): LifeEditorHandle {
  const live = {} as LifeEditorHandle;
  for (const key of Object.keys(template) as (keyof LifeEditorHandle)[]) {
    const call = (...inputs: unknown[]) =>
      (getHandle()[key] as (...inputs: unknown[]) => unknown)(...inputs);
    Object.defineProperty(live, key, {
      enumerable: true,
      get: () => (typeof getHandle()[key] === "function" ? call : getHandle()[key]),
    });
  }
  return live;
}
