import { nextObject } from "../../view/editing/objects.js";
import { cellAt, positionOf } from "../../view/interaction/positions.js";
import { DIRECTIONS, findCommand, type Command, type KeyPress } from "../interaction/keys.js";
import { handleOf } from "./handle.js";
import { cancelSelection, commitSelection, selectAll } from "./selection-commands.js";
import { POINTER_TOOLS, TOOLS } from "./tools/all-tools.js";
import type { Editor } from "./use-editor.js";

type Binding = (editor: Editor, event: KeyPress) => Command | undefined;

export const ZOOM_STEP = 1.5;

/** A key's name, with letters as capitals. On a keyboard with another script, a letter's key counts by its place. */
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

/** The keys of the drawing surface. */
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

/** The keys that work on the toolbar too. */
export const shortcuts: Binding = (editor, event) => {
  const { shiftKey, ctrlKey, metaKey, target } = event;
  const [key, handle] = [nameOf(event), handleOf(editor)];
  if (ctrlKey || metaKey) {
    if (editor.readOnly) return;
    if (key === "A") return () => selectAll(editor);
    if (key === "Z" && !shiftKey)
      return editor.selection || editor.draft ? () => cancelSelection(editor) : editor.life.undo;
    return key === "Z" || key === "Y" ? editor.life.redo : undefined;
  }
  const toolsOwn = !DIRECTIONS[key] && TOOLS[editor.tool].onKey?.(editor, key);
  // With nothing to put away, Escape is left to a dialog round the editor.
  if (key === "Escape")
    return (
      toolsOwn ||
      (editor.tool === editor.homeTool ? undefined : () => handle.setTool(editor.homeTool))
    );
  // In a list, letters look for an entry.
  if ((target as Element).tagName === "SELECT") return;
  const tool = POINTER_TOOLS.find((name) => TOOLS[name].key === key);
  if (tool) return () => handle.setTool(tool);
  const { states } = editor.life.world;
  if (states > 2 && +key >= 1 && +key < states) return () => handle.setState(+key);
  const zoom = (steps: number) => handle.zoom(ZOOM_STEP ** steps);
  return (
    toolsOwn ||
    ({ R: handle.turn, M: handle.mirror }[key] ??
      findCommand(event, { zoom, resetView: handle.resetView }))
  );
};

/** The keys that work while the pointer carries a stamp over the board, wherever the focus is. */
export const hoverKeys = (editor: Editor, event: KeyboardEvent) => {
  // The target of an event from a shadow root is the root's host.
  const isTyping = (event.composedPath()[0] as Element).closest?.(
    "input, textarea, select, [contenteditable]",
  );
  return !isTyping && !event.ctrlKey && !event.metaKey && /^[RM]$/.test(nameOf(event))
    ? shortcuts(editor, event)
    : undefined;
};
