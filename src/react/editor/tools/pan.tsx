import { Cursor } from "../../interaction/cursor.js";
import { draw } from "./draw.js";
import type { Tool } from "./tool.js";

export const pan: Tool = {
  key: "P",
  cursor: () => "grab",
  hint: ({ labels, wheelZooms }) => (wheelZooms ? labels.panHint : labels.panHintWithoutWheel),
  startDrag: () => undefined,
  press: draw.press,
  Marks: ({ editor }) => editor.byKeyboard && <Cursor interaction={editor} />,
};
