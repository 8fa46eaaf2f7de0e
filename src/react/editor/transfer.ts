// Patterns on their way in and out: the clipboard, dropped files and opened ones.
import type { DOMAttributes } from "react";
import { LifeError, quote } from "../../core/errors.js";
import { formatPattern } from "../../core/io/format-pattern.js";
import { readPattern } from "../../core/io/read-pattern.js";
import type { Editor } from "./use-editor.js";

const rleOf = ({ life, reportingErrors }: Editor) =>
  reportingErrors(() => formatPattern(life.world, "rle"));

export async function copyBoard(editor: Editor): Promise<void> {
  const text = rleOf(editor);
  if (!text) return;
  try {
    await navigator.clipboard.writeText(text);
    editor.report(editor.labels.copied);
  } catch {
    editor.report(editor.labels.clipboardRefused);
  }
}

function receiveText(editor: Editor, text: string): void {
  if (text.trim()) editor.loadStamp(text);
  else editor.report(editor.labels.nothingToPaste);
}

export async function pasteStamp(editor: Editor): Promise<void> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    return editor.report(editor.labels.clipboardRefused);
  }
  receiveText(editor, text);
}

/** Pauses, and loads a file with its own rule and board. One that cannot be read changes nothing. */
export async function openFile({ life, labels, report }: Editor, file: File): Promise<void> {
  try {
    const pattern = await readPattern(file);
    life.pause();
    life.load({ pattern });
    report(labels.opened(file.name));
  } catch (error) {
    // Such as a folder, or a file that has been moved.
    const code = error instanceof LifeError ? error.code : "invalid-pattern";
    report(
      new LifeError(code, `${quote(file.name)} cannot be opened. ${(error as Error).message}`),
    );
  }
}

/** A file is opened, and text becomes the stamp. Word and Excel add a picture of the text that they copy. */
function receive(editor: Editor, data: DataTransfer): void {
  const file = data.files?.[0];
  const text = data.getData?.("text/plain") ?? "";
  if (file && !(text.trim() && file.type.startsWith("image/"))) void openFile(editor, file);
  else receiveText(editor, text);
}

export const transferHandlers = (editor: Editor) =>
  ({
    // Browsers send the clipboard's events to the selection, wherever the focus is.
    onFocus: ({ currentTarget }) =>
      currentTarget.ownerDocument.getSelection()?.collapse(currentTarget),
    onCopy(event) {
      // Someone who has selected a message wants its words.
      if ((event.target as Element).closest?.("[role=alert]")) return;
      const text = rleOf(editor);
      if (!text) return;
      event.preventDefault();
      event.clipboardData.setData("text/plain", text);
      editor.report(editor.labels.copied);
    },
    onPaste(event) {
      event.preventDefault();
      receive(editor, event.clipboardData);
    },
    onDragOver: (event) => event.preventDefault(),
    onDrop(event) {
      event.preventDefault();
      receive(editor, event.dataTransfer);
    },
  }) satisfies DOMAttributes<HTMLElement>;
