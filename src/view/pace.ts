import type { World } from "../core/world/world.js";
import { LONGEST_FRAME, USUAL_FRAME } from "./clock.js";

/** The speed that `Infinity` means. It keeps a still board's generation far from 2^53. */
const FASTEST = 1e7;

/** Turns elapsed time into generations. What a slow machine cannot do soon is dropped. */
export function createPace() {
  let due: number | undefined;

  return (world: World, wanted: number, seconds: number, budget: number): World => {
    const speed = Math.min(wanted, FASTEST);
    // Starting a little ahead shows a generation in the frame before it is due, not the one after.
    due ??= Math.min(speed * USUAL_FRAME, 0.5);
    due = Math.min(due + speed * seconds, speed * LONGEST_FRAME + 1);

    const began = performance.now();
    for (let [done, batch] = [0, 1]; due >= 1 && batch >= 1;) {
      batch = Math.floor(Math.min(batch, due));
      world = world.step(batch);
      due -= batch;
      done += batch;
      // Timers are coarse, so a batch grows by steps even when the last seemed to take no time.
      const spent = performance.now() - began;
      batch = Math.min(4 * done, (done * (budget - spent)) / spent);
    }
    return world;
  };
}
