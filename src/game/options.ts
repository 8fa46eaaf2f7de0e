import { attempt } from "../core/attempt.js";
import { checkInteger } from "../core/checks.js";
import type { Settled } from "../core/objects/settled.js";
import type { World } from "../core/world/world.js";
import { checkSpeed, DEFAULT_SPEED, type LoadOptions } from "./game-state.js";

/**
 * The options of `useLife`, and the game props of a `LifeBoard` that has no `life` prop. Changing
 * `pattern`, `rule`, `edges`, `width`, `height`, `margin` or `startAt` restarts the game.
 */
export interface LifeOptions extends LoadOptions {
  /**
   * The playback speed in generations per second. `Infinity` plays as fast as possible without
   * blocking the page. Defaults to 10.
   */
  speed?: number;
  /**
   * Whether the game starts playing by itself. With `"visible"`, it plays only while a board that
   * shows it is on screen. A game never starts by itself if the user prefers reduced motion, or
   * under a `B0` rule, which can make the board flash. Defaults to `"visible"` for `LifeBoard` and
   * to `false` for `useLife`.
   */
  autoPlay?: boolean | "visible";
  /**
   * The generation after which playback starts over. Edits made at the first generation are kept,
   * and later edits are discarded. By default, the game does not loop.
   */
  loop?: number;
  /**
   * Called with the world of every generation that is played or stepped, in order, at any speed. A
   * jump reports only its final generation.
   */
  onGeneration?: (world: World) => void;
  /**
   * Called with `{ kind, generation }` when all cells have died or the whole world first repeats
   * an earlier generation. The call may come later than that generation, for example after a jump.
   * It can be called again after a load, an edit or a rewind.
   */
  onSettled?: (settled: Settled) => void;
}

/** Whether a change of each option loads the game again. */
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
