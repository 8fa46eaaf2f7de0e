import type { ReactNode } from "react";
import type { Drag } from "../../../view/interaction/gestures.js";
import type { Press } from "../../interaction/use-pointers.js";
import type { Editor } from "../editor.js";

export const POINTER_TOOLS = ["draw", "pan", "stamp", "select"] as const;

/** What the pointer does on an editor's board. Later releases may add more. */
export type PointerTool = (typeof POINTER_TOOLS)[number];

/** All that differs from one tool to another. */
export interface Tool {
  /** The letter that chooses it. */
  readonly key: string;
  cursor(editor: Editor): string;
  hint(editor: Editor): string;
  /** What a press does. Without a drag, it pans. A drag outlasts renders, so it asks for the `latest` editor. */
  startDrag(latest: () => Editor, press: Press): Drag | undefined;
  /** What Space and Enter do. */
  press(editor: Editor): void;
  /** What a key does, if it means something of its own with this tool. */
  onKey?(editor: Editor, key: string): (() => void) | undefined;
  /** What it draws over the picture. */
  Marks(props: { editor: Editor }): ReactNode;
}
