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

/** What the shared keys can do. The keys of an action that is missing are left to the page. */
interface KeyActions {
  /** Arrows. */
  moveCursor?: (direction: Point) => void;
  /** Space and Enter. */
  press?: Command;
  /** Shift and arrows, or arrows alone if there is no cursor. */
  pan?: (direction: Point) => void;
  /** Plus gives 1, and minus gives -1. */
  zoom?: (steps: number) => void;
  /** The digit 0. */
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
  // A held key would make the cell flicker, but it must not scroll the page either.
  if (key === " " || key === "Enter") return press && (() => repeat || press());
}

/** Runs the command of a key press, if there is one, and keeps the key from the page. */
export function runCommand(event: KeyPress, command: Command | undefined): void {
  if (!command || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  command();
}
