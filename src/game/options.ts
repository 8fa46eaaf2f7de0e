import { attempt } from "../core/attempt.js";
import { checkInteger } from "../core/checks.js";
import type { Settled } from "../core/objects/settling.js";
import type { World } from "../core/world/world.js";
import { checkSpeed, DEFAULT_SPEED, type LoadOptions } from "./game-state.js";

/** What `useLife` and a standalone `LifeBoard` take. A changed world option or `startAt` starts afresh. */
export interface LifeOptions extends LoadOptions {
  /** Generations a second, 10 unless given. `Infinity` is as fast as the page can bear. */
  speed?: number;
  /**
   * Whether to start playing. It never does under reduced motion, or with a B0 rule. With `"visible"`
   * it plays only while a board that shows it is on screen, which is a standalone board's default.
   */
  autoPlay?: boolean | "visible";
  /** The generation after which play starts again. Edits at the first generation are kept, and later ones are not. */
  loop?: number;
  /** Called once for every generation that is played or stepped, in order, at any speed. A jump reports only its end. */
  onGeneration?: (world: World) => void;
  /** Called with the generation at which the board died out or first repeated, and again after each load or edit. */
  onSettled?: (settled: Settled) => void;
}

/** For each option, whether a change of it loads the game again. */
const RELOADS = {
  pattern: true,
  rule: true,
  edges: true,
  width: true,
  height: true,
  margin: true,
  startAt: true,
  speed: false,
  autoPlay: false,
  loop: false,
  onGeneration: false,
  onSettled: false,
} satisfies { [Name in keyof LifeOptions]-?: Name extends keyof LoadOptions ? true : false };

export const GAME_OPTION_NAMES = Object.keys(RELOADS) as (keyof LifeOptions)[];

export const LOAD_OPTION_NAMES = GAME_OPTION_NAMES.filter(
  (name): name is keyof LoadOptions => RELOADS[name],
);

export const validateSpeed = (speed = DEFAULT_SPEED) => attempt(() => checkSpeed(speed));

export const validateLoop = (loop: number | undefined, firstGeneration: number) =>
  attempt(() => (loop == null ? undefined : checkInteger("loop", loop, firstGeneration)));
