import type { KeyboardEvent } from "react";
import { DIRECTIONS } from "../stage/use-cursor.js";
import { COMMANDS } from "./tools.js";
import type { Editor } from "./use-editor.js";

type Binding = (editor: Editor, event: KeyboardEvent) => (() => void) | undefined;

/** On a keyboard with another script, a letter's key counts by its place. */
const letterOf = ({ key, code }: KeyboardEvent) =>
  (/^[^ -~]{1,2}$/.test(key) && /^Key(.)$/.exec(code)?.[1]) || key.toUpperCase();

/** The keys of the drawing surface. */
export const cursorKeys: Binding = (editor, event) => {
  const { key, shiftKey, ctrlKey, metaKey, repeat } = event;
  if (ctrlKey || metaKey) return;
  const direction = DIRECTIONS[key];
  if (direction) return () => (shiftKey ? editor.pan : editor.moveCursor)(direction);
  // A held key would make the cell flicker, but must not scroll the page either.
  if (key === " " || key === "Enter") return () => repeat || editor.editAtCursor();
  if (letterOf(event) === "I") return editor.describeBoard;
  if (letterOf(event) === "N") return () => editor.goToObject(shiftKey ? -1 : 1);
};

/** The keys that work on the toolbar too. */
export const shortcuts: Binding = (editor, event) => {
  const { key, shiftKey, ctrlKey, metaKey, target } = event;
  const letter = letterOf(event);
  if (ctrlKey || metaKey) {
    if (letter === "Z") return shiftKey ? editor.life.redo : editor.life.undo;
    return letter === "Y" ? editor.life.redo : undefined;
  }
  // With nothing to put away, Escape is left to a dialog round the editor.
  if (key === "Escape") return editor.mode === "draw" ? undefined : () => editor.choose("draw");
  // In a list, letters look for an entry.
  if ((target as Element).tagName === "SELECT") return;
  const command = Object.values(COMMANDS).find(({ keys }) => keys?.includes(letter));
  return command && (() => command.run(editor));
};

/** Runs what a key is bound to, and leaves all other keys to the page. */
export function handleKey(binding: Binding, editor: Editor, event: KeyboardEvent): void {
  const run = !event.altKey && binding(editor, event);
  if (!run) return;
  event.preventDefault();
  event.stopPropagation();
  run();
}
