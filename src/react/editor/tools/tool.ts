import type { ReactNode } from "react";
import type { Drag } from "../../../view/interaction/gestures.js";
import type { Command } from "../../interaction/keys.js";
import type { Press } from "../../interaction/use-pointers.js";
import type { Editor } from "../use-editor.js";

/** All that differs from one tool to another. */
export interface Tool {
  /** The letter that chooses it. */
  readonly key: string;
  /** The path data of its toolbar button. */
  readonly icon: string;
  cursor(editor: Editor): string;
  hint(editor: Editor): string;
  /** What a press does. Without a drag, it pans. A drag outlasts renders, so it asks for the `latest` editor. */
  startDrag(latest: () => Editor, press: Press): Drag | undefined;
  /** What Space and Enter do. */
  press(editor: Editor): void;
  /** What a key does, if it means something of its own with this tool. */
  onKey?(editor: Editor, key: string): Command | undefined;
  /** What it draws over the picture. */
  Marks(props: { editor: Editor }): ReactNode;
}
