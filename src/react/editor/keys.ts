import { nextObject } from "../../view/editing/objects.js";
import { cellAt, positionOf } from "../../view/interaction/positions.js";
import { DIRECTIONS, findCommand, type Command, type KeyPress } from "../interaction/keys.js";
import { createHandle } from "./handle.js";
import { cancelSelection, commitSelection, selectAll } from "./selection-commands.js";
import { TOOLS } from "./tools/all-tools.js";
import { POINTER_TOOLS } from "./tools/tool-names.js";
import type { Editor } from "./editor.js";

type Binding = (editor: Editor, event: KeyPress) => Command | undefined;

export const ZOOM_STEP = 1.5;

/**
 * Returns a key's name, with letters in upper case. On a non-Latin keyboard, it returns the Latin
 * letter of the same physical key.
 */
function nameOf({ key, code }: KeyPress): string {
  const byPlace = /^[^ -~]{1,2}$/.test(key) && /^Key(.)$/.exec(code)?.[1];
  return byPlace || (key.length > 1 ? key : key.toUpperCase());
}

function goToObject(editor: Editor, direction: 1 | -1) {
  editor.withCensus(
    editor.life.world,
    (entries, { scene: { geometry }, cursor, labels, formatNumber, ...latest }) => {
      const next = nextObject(entries, cellAt(geometry, cursor.position)!, direction);
      if (!next) return latest.report(latest.describeObjects(entries));
      const position = positionOf(geometry, next.object.start);
      latest.bringCursorTo(next.object.start);
      latest.showCursor(
        position,
        labels.position(formatNumber(next.number), formatNumber(next.count)),
      );
    },
  );
}

/** Finds the command for a key that works only while the drawing surface has the focus. */
export const cursorKeys: Binding = (editor, event) => {
  const [key, tool] = [nameOf(event), TOOLS[editor.tool]];
  if (event.ctrlKey || event.metaKey) return;
  if (key === "I")
    return () =>
      editor.withCensus(editor.life.world, (entries, latest) =>
        latest.report(latest.describeObjects(entries)),
      );
  if (key === "N")
    return () => commitSelection(editor) && goToObject(editor, event.shiftKey ? -1 : 1);
  return findCommand(event, {
    pan: editor.pan,
    moveCursor:
      tool.onKey?.(editor, key) ?? ((direction) => editor.showCursor(editor.stepCursor(direction))),
    press: () => editor.readOnly || tool.press(editor),
  });
};

/** Finds the command for a key that works anywhere in the editor, including the toolbar. */
export const shortcuts: Binding = (editor, event) => {
  const { shiftKey, ctrlKey, metaKey, target } = event;
  const [key, handle] = [nameOf(event), createHandle(editor)];
  if (ctrlKey || metaKey) {
    if (editor.readOnly) return;
    if (key === "A") return () => selectAll(editor);
    if (key === "Z" && !shiftKey)
      return editor.selection || editor.draft ? () => cancelSelection(editor) : editor.life.undo;
    return key === "Z" || key === "Y" ? editor.life.redo : undefined;
  }
  const toolCommand = !DIRECTIONS[key] && TOOLS[editor.tool].onKey?.(editor, key);
  // If Escape has nothing to cancel, it is not handled, so that it can close a surrounding dialog.
  if (key === "Escape")
    return (
      toolCommand ||
      (editor.tool === editor.defaultTool ? undefined : () => handle.setTool(editor.defaultTool))
    );
  // In a `<select>`, the browser uses letters to find an option.
  if ((target as Element).tagName === "SELECT") return;
  const tool = POINTER_TOOLS.find((name) => TOOLS[name].key === key);
  if (tool) return () => handle.setTool(tool);
  const { states } = editor.life.world;
  if (states > 2 && +key >= 1 && +key < states) return () => handle.setState(+key);
  const zoom = (steps: number) => handle.zoom(ZOOM_STEP ** steps);
  return (
    toolCommand ||
    ({ R: handle.turn, M: handle.mirror }[key] ??
      findCommand(event, { zoom, resetView: handle.resetView }))
  );
};

/** Finds the command for R or M while a stamp hovers over the board, wherever the focus is. */
export const hoverKeys = (editor: Editor, event: KeyboardEvent) => {
  // For an event from a shadow root, `event.target` is only the shadow host.
  const isTyping = (event.composedPath()[0] as Element).closest?.(
    "input, textarea, select, [contenteditable]",
  );
  return !isTyping && !event.ctrlKey && !event.metaKey && /^[RM]$/.test(nameOf(event))
    ? shortcuts(editor, event)
    : undefined;
};
