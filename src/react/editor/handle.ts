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
import { commitSelection, deleteSelection, fillSelection, hold } from "./selection-commands.js";
import { POINTER_TOOLS, type PointerTool } from "./tools/all-tools.js";
import { copyToClipboard, openFile, pasteFromClipboard } from "./transfer.js";
import type { Editor } from "./use-editor.js";

/** An editor's state and commands, for a toolbar of your own. The built-in one uses nothing else. */
export interface LifeEditorHandle {
  readonly tool: PointerTool;
  setTool(tool: PointerTool): void;
  /** The state that the pen draws: 1, or any color or dying state that the rule has. Setting it takes up the pen. */
  readonly state: number;
  setState(state: number): void;
  /** The stamp's catalogue name or the one in its file, and what it is called. */
  readonly stamp: { readonly name?: string; readonly title: string };
  /** Takes up a pattern as the stamp. */
  setStamp(pattern: NonNullable<WorldOptions["pattern"]>): void;
  /** These act on the selection if there is one, and else on the stamp. */
  turn(): void;
  mirror(): void;

  /** The cells in view. */
  readonly view: Rect;
  /** Enlarges the picture by a factor. */
  zoom(factor: number): void;
  readonly canResetView: boolean;
  resetView(): void;

  readonly hasSelection: boolean;
  /** Fills the selection with soup. */
  fill(): void;
  delete(): void;
  cut(): Promise<void>;
  /** Copies the selection as RLE, or else the whole board. */
  copy(): Promise<void>;
  /** Takes the clipboard's pattern: as a selection under the select tool, and else as the stamp. */
  paste(): Promise<void>;
  /** Pauses, and loads a file with its own rule and board. */
  open(file: File): Promise<void>;
  /** Gives the board the focus, so that keys go to it. */
  focus(): void;
}

export function handleOf(editor: Editor): LifeEditorHandle {
  const { tool, stamp, selection, scene, view, labels, readOnly } = editor;
  const { geometry } = scene;

  function reorient(change: typeof turned, ofStamp: string, ofSelection: string) {
    if (selection) hold(editor, reoriented(selection, change, geometry), ofSelection);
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
      const check = () => checkInteger("The state", state, 1, editor.life.world.states - 1);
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
 * Gives a ref a handle that always acts on the latest editor. The handle is a new object only when
 * something that a toolbar shows has changed, so the ref can also be a state setter.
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
