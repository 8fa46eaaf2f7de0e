// The keys that boards and editors share.
import type { Point } from "../../view/geometry.js";

/** A key event, from React or from the DOM. */
export type KeyPress = Pick<
  KeyboardEvent,
  | "key"
  | "code"
  | "shiftKey"
  | "ctrlKey"
  | "metaKey"
  | "altKey"
  | "repeat"
  | "preventDefault"
  | "stopPropagation"
> & { target: EventTarget | null };

export type Command = () => unknown;

/** The handlers for the shared keys. A key whose handler is missing keeps its default behavior. */
interface KeyActions {
  /** Called for the arrow keys. */
  moveCursor?: (direction: Point) => void;
  /** Called for Space and Enter. */
  press?: Command;
  /** Called for Shift with an arrow key, or for an arrow key alone if there is no `moveCursor`. */
  pan?: (direction: Point) => void;
  /** Called with 1 for the plus key, and with -1 for the minus key. */
  zoom?: (steps: number) => void;
  /** Called for the 0 key. */
  resetView?: Command;
}

export const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const ZOOM_STEPS: Partial<Record<string, number>> = { "+": 1, "=": 1, "-": -1, _: -1 };

export function findCommand(
  { key, shiftKey, ctrlKey, metaKey, repeat }: KeyPress,
  { moveCursor, press, pan, zoom, resetView }: KeyActions,
): Command | undefined {
  if (ctrlKey || metaKey) return;
  const [direction, steps] = [DIRECTIONS[key], ZOOM_STEPS[key]];
  const move = shiftKey ? (pan ?? moveCursor) : (moveCursor ?? pan);
  if (direction) return move && (() => move(direction));
  if (steps) return zoom && (() => zoom(steps));
  if (key === "0") return resetView;
  // Key repeats are consumed but ignored, so that the cell does not flicker and the page does not
  // scroll.
  if (key === " " || key === "Enter") return press && (() => repeat || press());
}

/** Runs a key's command, if there is one, and stops the event from reaching the page. */
export function runCommand(event: KeyPress, command: Command | undefined): void {
  if (!command || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  command();
}
