import { middleOf, type Cell } from "../../core/rect.js";
import { pictureOf, type Point } from "../../view/geometry.js";
import { centerOfPosition, positionOf, stepFrom } from "../../view/interaction/positions.js";
import type { GridPosition } from "../../view/interaction/positions.js";
import { moveToReveal, paneShowing, toPicture } from "../../view/interaction/viewport.js";
import type { Scene } from "../../view/scene.js";
import type { Game } from "../board/use-scene.js";
import { useCursor } from "./use-cursor.js";
import { useViewport, type ViewportOptions } from "./use-viewport.js";

/** The share of the picture by which a key pans. */
const PAN_STEP = 1 / 5;

/** What a board and an editor share: a viewport, a cursor, and the commands that move them. */
export function useInteraction(automatic: Scene, game: Game, options: ViewportOptions) {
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
      const position = positionOf(geometry, cell);
      aiming.setPosition(position);
      const point = centerOfPosition(geometry, position);
      if (paneShowing(scene.panes, point)) return;
      const [pane, middle] = [cursor.pane, middleOf(cursor.pane.frame)];
      const [x, y] = toPicture(pane, point);
      const [toX, toY] = middleOf(pictureOf(geometry));
      view.move({ from: middle, to: [toX + middle[0] - x, toY + middle[1] - y], scale: 1 });
    },
    /** The cursor's next spot. If that is out of sight, the view goes along or the cursor stays. */
    stepCursor(direction: Point, movesView = true): GridPosition {
      const position = stepFrom(geometry, cursor.position, direction);
      const move = moveToReveal(cursor.pane, centerOfPosition(geometry, position));
      if (move && !movesView) return cursor.position;
      if (move) view.move(move);
      return position;
    },
    pan([right, down]: Point, animated?: boolean) {
      const { width, height } = geometry.home;
      const from = middleOf(cursor.pane.frame);
      const to: Point = [from[0] - right * width * PAN_STEP, from[1] - down * height * PAN_STEP];
      view.move({ from, to, scale: 1 }, animated);
    },
    /** About the pointer or the cursor, if either is on the board. */
    zoom(scale: number, animated?: boolean) {
      const at = target
        ? toPicture(target.pane, centerOfPosition(geometry, target.position))
        : middleOf(scene.panes[0]!.frame);
      // Of several panes, the first becomes the whole picture.
      view.move({ from: at, to: target ? at : middleOf(pictureOf(geometry)), scale }, animated);
    },
  };
}

export type Interaction = ReturnType<typeof useInteraction>;
