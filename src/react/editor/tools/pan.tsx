import { Cursor } from "../../interaction/cursor.js";
import { draw } from "./draw.js";
import type { Tool } from "./tool.js";

export const pan: Tool = {
  key: "P",
  icon: "M8 1.5v13M1.5 8h13M6.2 3.3L8 1.5l1.8 1.8M6.2 12.7L8 14.5l1.8-1.8M3.3 6.2L1.5 8l1.8 1.8M12.7 6.2L14.5 8l-1.8 1.8",
  cursor: () => "grab",
  hint: ({ labels, wheelZooms }) => (wheelZooms ? labels.panHint : labels.panHintWithoutWheel),
  startDrag: () => undefined,
  press: draw.press,
  Marks: ({ editor }) => editor.byKeyboard && <Cursor interaction={editor} />,
};
