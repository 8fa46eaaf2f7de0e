import type { World } from "../core/worlds/world.js";
import { LONGEST_FRAME, USUAL_FRAME } from "./clock.js";

/** Stands in for an endless speed, and keeps a still board's generation far from its limit. */
const FASTEST = 1e7;

/** Turns elapsed time into generations. What a slow machine cannot do soon is dropped. */
export function createPace() {
  let owed: number | undefined;

  return (world: World, wanted: number, seconds: number, allowance: number): World => {
    const speed = Math.min(wanted, FASTEST);
    // The head start shows a generation in the frame before it falls due, not the one after.
    owed ??= Math.min(speed * USUAL_FRAME, 0.5);
    owed = Math.min(owed + speed * seconds, speed * LONGEST_FRAME + 1);

    const began = performance.now();
    for (let [done, batch] = [0, 1]; owed >= 1 && batch >= 1;) {
      batch = Math.floor(Math.min(batch, owed));
      world = world.step(batch);
      owed -= batch;
      done += batch;
      // Timers are coarse, so a batch grows by steps even when the last seemed to take no time.
      const spent = performance.now() - began;
      batch = Math.min(4 * done, (done * (allowance - spent)) / spent);
    }
    return world;
  };
}
