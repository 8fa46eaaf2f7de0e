import { middleOf, type Cell } from "../../core/rect.js";
import { pictureOf, type Point } from "../../view/geometry.js";
import type { Scene } from "../../view/scene.js";
import { middleOfSpot, spotOf, stepFrom, type Spot } from "../../view/stage/spots.js";
import { moveToReveal, paneShowing, toPicture } from "../../view/stage/viewport.js";
import type { Game } from "../board/use-scene.js";
import { useCursor } from "./use-cursor.js";
import { useViewport, type ViewportOptions } from "./use-viewport.js";

/** The share of the picture by which a key pans. */
const PAN_STEP = 1 / 5;

/** What a board and an editor share: a viewport, a cursor, and the commands that move them. */
export function useStage(automatic: Scene, game: Game, options: ViewportOptions) {
  const view = useViewport(automatic, game, options);
  const { scene } = view;
  const { geometry } = scene;
  const aiming = useCursor(scene);
  const { cursor, target } = aiming;

  return {
    ...aiming,
    view,
    scene,

    /** If the cell is out of sight, it comes to the middle of the view. */
    bringCursorTo(cell: Cell) {
      const spot = spotOf(geometry, cell);
      aiming.setSpot(spot);
      const point = middleOfSpot(geometry, spot);
      if (paneShowing(scene.panes, point)) return;
      const [pane, middle] = [cursor.pane, middleOf(cursor.pane.frame)];
      const [x, y] = toPicture(pane, point);
      const [toX, toY] = middleOf(pictureOf(geometry));
      view.move({ from: middle, to: [toX + middle[0] - x, toY + middle[1] - y], scale: 1 });
    },
    /** The cursor's next spot. If that is out of sight, the view goes along or the cursor stays. */
    stepCursor(direction: Point, movesView = true): Spot {
      const spot = stepFrom(geometry, cursor.spot, direction);
      const move = moveToReveal(cursor.pane, middleOfSpot(geometry, spot));
      if (move && !movesView) return cursor.spot;
      if (move) view.move(move);
      return spot;
    },
    pan([right, down]: Point, glides?: boolean) {
      const { width, height } = geometry.home;
      const from = middleOf(cursor.pane.frame);
      const to: Point = [from[0] - right * width * PAN_STEP, from[1] - down * height * PAN_STEP];
      view.move({ from, to, scale: 1 }, glides);
    },
    /** About the pointer or the cursor, if either is on the board. */
    zoom(scale: number, glides?: boolean) {
      const at = target
        ? toPicture(target.pane, middleOfSpot(geometry, target.spot))
        : middleOf(scene.panes[0]!.frame);
      // Of several panes, the first becomes the whole picture.
      view.move({ from: at, to: target ? at : middleOf(pictureOf(geometry)), scale }, glides);
    },
  };
}

export type Stage = ReturnType<typeof useStage>;
