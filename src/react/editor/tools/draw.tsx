import { createToggleStroke } from "../../../view/interaction/brushes.js";
import { cellAt } from "../../../view/interaction/positions.js";
import { startStroke } from "../../../view/interaction/stroke.js";
import { Cursor } from "../../interaction/cursor.js";
import type { Tool } from "./tool.js";

export const draw: Tool = {
  key: "D",
  icon: "M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8-3.2.7M9.3 4.2l2.5 2.5",
  cursor: () => "crosshair",
  hint: ({ labels }) => labels.drawHint,
  startDrag(latest, press) {
    const { scene, life, state, reportingErrors } = latest();
    return reportingErrors(() =>
      startStroke({ ...press, scene, onStroke: createToggleStroke(scene.world, life.set, state) }),
    );
  },
  press({ life, scene, cursor, view, state, showCursor }) {
    const cell = cellAt(scene.geometry, cursor.position)!;
    view.lock();
    createToggleStroke(life.world, life.set, state)([cell], false);
    showCursor();
  },
  Marks: ({ editor }) => <Cursor interaction={editor} />,
};
