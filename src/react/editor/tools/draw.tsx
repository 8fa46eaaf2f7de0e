import { toggling } from "../../../view/stage/brushes.js";
import { cellAt } from "../../../view/stage/spots.js";
import { startStroke } from "../../../view/stage/stroke.js";
import { Cursor } from "../../stage/cursor.js";
import type { Tool } from "./tool.js";

export const draw: Tool = {
  key: "D",
  cursor: () => "crosshair",
  hint: ({ labels }) => labels.drawHint,
  startDrag(latest, press) {
    const { scene, life, state, reportingErrors } = latest();
    return reportingErrors(() =>
      startStroke({ ...press, scene, onStroke: toggling(scene.world, life.set, state) }),
    );
  },
  press({ life, scene, cursor, view, state, showCursor }) {
    const cell = cellAt(scene.geometry, cursor.spot)!;
    view.hold();
    toggling(life.world, life.set, state)([cell], false);
    showCursor();
  },
  Marks: ({ editor }) => <Cursor stage={editor} />,
};
