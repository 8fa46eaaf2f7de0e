import type { ReactNode } from "react";
import type { Drag } from "../../../view/interaction/gestures.js";
import type { Command } from "../../interaction/keys.js";
import type { Press } from "../../interaction/use-pointers.js";
import type { Editor } from "../editor.js";

/** The behavior and appearance of one editor tool. */
export interface Tool {
  /** The letter key that switches to the tool. */
  readonly key: string;
  /** The SVG path data of the tool's icon. */
  readonly icon: string;
  /** Returns the CSS `cursor` for the board. */
  cursor(editor: Editor): string;
  /** Returns the text to show below the board while there is no status. */
  hint(editor: Editor): string;
  /**
   * Starts a drag when the pointer is pressed, or returns `undefined` to pan. A drag spans several
   * renders, so it calls `latest` to get the current editor.
   */
  startDrag(latest: () => Editor, press: Press): Drag | undefined;
  /** Handles Space and Enter. */
  press(editor: Editor): void;
  /** Returns the command for a key that has a special meaning with this tool. */
  onKey?(editor: Editor, key: string): Command | undefined;
  /** Draws the tool's cursor or preview over the picture. */
  Marks(props: { editor: Editor }): ReactNode;
}
