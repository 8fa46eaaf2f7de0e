// Moves patterns into and out of the editor, by the clipboard, drag and drop, and the file dialog.
import type { ClipboardEvent, DOMAttributes } from "react";
import { findPattern } from "../../core/catalogue/find-pattern.js";
import { LifeError, quote } from "../../core/errors.js";
import { formatPattern } from "../../core/io/format-pattern.js";
import { readPattern } from "../../core/io/read-pattern.js";
import { buildPattern } from "../../core/patterns/build-pattern.js";
import type { Pattern } from "../../core/patterns/pattern.js";
import { runsOfCells } from "../../core/patterns/runs.js";
import { withinStates } from "../../core/patterns/run-states.js";
import { cellFor, floating } from "../../view/editing/selection.js";
import { adaptStamp, stampOf } from "../../view/editing/stamp.js";
import { commitSelection, deleteSelection, activateSelection } from "./selection-commands.js";
import type { Editor } from "./editor.js";
import type { Status } from "./use-status.js";

function rleOf({ life: { world }, selection, reportingErrors }: Editor) {
  return reportingErrors(() =>
    formatPattern(
      selection
        ? buildPattern(withinStates(runsOfCells(selection.stamp.cells), world.states), {
            rule: world.rule,
          })
        : world,
      "rle",
    ),
  );
}

function afterCopy(editor: Editor, cuts: boolean): void {
  const { selection, labels } = editor;
  if (cuts) deleteSelection(editor, labels.selectionCut);
  else editor.report(selection ? labels.selectionCopied : labels.copied);
}

export async function copyToClipboard(editor: Editor, cuts: boolean): Promise<void> {
  const text = (editor.selection || !cuts) && rleOf(editor);
  if (!text) return;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return editor.report(editor.labels.clipboardRefused);
  }
  afterCopy(editor, cuts);
}

const withWarnings = ({ labels }: Editor, status: string, { warnings }: Pattern): Status =>
  warnings ? { warning: labels.warned(status, warnings) } : status;

function receiveText(editor: Editor, text: string): void {
  const { labels, scene, target, cursor } = editor;
  if (editor.readOnly) return;
  if (!text.trim()) return editor.report(labels.nothingToPaste);
  const pattern = editor.reportingErrors(() => findPattern(text));
  const stamp = pattern && editor.reportingErrors(() => stampOf(pattern));
  if (!stamp) return;
  const warned = (status: string) => withWarnings(editor, status, pattern);
  if (editor.tool !== "select")
    return editor.chooseStamp(stamp, warned(labels.holding(editor.titleOf(stamp))));
  const at = cellFor(scene.geometry.board, (target ?? cursor).position);
  const adapted = adaptStamp(stamp, scene.world.setup.rule, editor.state);
  if (commitSelection(editor))
    activateSelection(editor, { ...floating(stamp, at), stamp: adapted }, warned(labels.pasted));
}

export async function pasteFromClipboard(editor: Editor): Promise<void> {
  let text: string;
  try {
    // eslint-disable-next-line local/browser-support -- Before Firefox 125 this throws, and the message names the keys.
    text = await navigator.clipboard.readText();
  } catch {
    return editor.report(editor.labels.clipboardRefused);
  }
  receiveText(editor, text);
}

/**
 * Pauses the game and loads a file with its own rule and board. An unreadable file changes nothing.
 */
export async function openFile(editor: Editor, file: File): Promise<void> {
  const { life, labels, report, readOnly } = editor;
  if (readOnly) return;
  try {
    const pattern = await readPattern(file);
    life.pause();
    life.load({ pattern });
    report(withWarnings(editor, labels.opened(file.name), pattern));
  } catch (error) {
    // The browser throws its own errors, for example for a folder or a file that has been moved.
    const code = error instanceof LifeError ? error.code : "invalid-pattern";
    report(
      new LifeError(code, `${quote(file.name)} cannot be opened. ${(error as Error).message}`),
    );
  }
}

/**
 * Opens a pasted or dropped file, or makes text the stamp. Word and Excel copy an image along with
 * their text, and file managers add a file's path as text, so only other text takes priority.
 */
function receive(editor: Editor, data: DataTransfer): void {
  const file = data.files?.[0];
  const text = data.getData?.("text/plain") ?? "";
  if (!file) return receiveText(editor, text);
  const isPath = text.includes(encodeURIComponent(file.name)) || text.includes(file.name);
  if (text.trim() && !isPath) receiveText(editor, text);
  else void openFile(editor, file);
}

function copyByEvent(editor: Editor, event: ClipboardEvent, cuts: boolean): void {
  // Inside an error message, the user wants to copy the message and not the board.
  if ((event.target as Element).closest?.("[role=alert]") || (cuts && !editor.selection)) return;
  const text = rleOf(editor);
  if (!text) return;
  event.preventDefault();
  event.clipboardData.setData("text/plain", text);
  afterCopy(editor, cuts);
}

export const transferHandlers = (editor: Editor) =>
  ({
    // Browsers send clipboard events to the text selection and not to the focused element, so the
    // text selection is moved into the editor.
    onFocus: ({ currentTarget }) =>
      currentTarget.ownerDocument.getSelection()?.collapse(currentTarget),
    onCopy: (event) => copyByEvent(editor, event, false),
    onCut: (event) => copyByEvent(editor, event, true),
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
