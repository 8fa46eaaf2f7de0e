// Chooses between tiles and HashLife while a plane plays. Tiles suit chaos, and HashLife suits
// repetition. Only a trial can tell which one a pattern has.
import { isSimple } from "../rules/rule.js";
import type { TreePlayer } from "../storage/tree/tree-player.js";
import { stepFrame, type StepFrame } from "../world/step-frame.js";
import { hashLife } from "./load-hashlife.js";

/** A frame on tiles that takes this long is worth a trial of HashLife. */
const SLOW_FRAME_MS = 3;
/** The slow frames before the first trial. One slow frame may be due to garbage collection or cold code. */
const FIRST_WAIT_MS = 40;
/** After a failed trial, tiles work this many times as long as all failed trials together took. */
const WAIT_PER_LOST_MS = 8;
/** While HashLife is being fetched, a world with generations this slow waits for it. */
const BLOCKING_STEP_MS = 16;

/** Returns a function that plays a plane on tiles or with HashLife, whichever is faster. */
export function createPlaneStepper(): StepFrame {
  let player: TreePlayer | undefined;
  let [waitMs, lostMs] = [FIRST_WAIT_MS, 0];
  let msPerGeneration = 0;
  let isFetching = false;

  function fetchHashLife() {
    isFetching = true;
    // If the fetch fails, the game plays on with tiles and tries again later.
    void hashLife
      .load()
      .catch(() => (waitMs = 100 * FIRST_WAIT_MS))
      .then(() => (isFetching = false));
  }

  return (world, limits) => {
    if (!isSimple(world.setup.rule)) return stepFrame(world, limits);
    if (waitMs <= 0 || "tree" in world)
      player ??= hashLife.loaded?.createTreePlayer(world, msPerGeneration);
    if (player) {
      const turn = player(world, limits);
      if (turn.lostMs === undefined) return turn.world;
      lostMs += turn.lostMs;
      waitMs = FIRST_WAIT_MS + WAIT_PER_LOST_MS * lostMs;
      [world, player] = [turn.world, undefined];
    }
    if (isFetching && msPerGeneration > BLOCKING_STEP_MS) return world;

    const began = performance.now();
    const next = stepFrame(world, limits);
    const frameMs = performance.now() - began;
    msPerGeneration = frameMs / (next.generation - world.generation);
    // HashLife gains little if every generation is needed, unless single generations are slow.
    if ((limits.onGeneration ? msPerGeneration : frameMs) > SLOW_FRAME_MS) waitMs -= frameMs;
    if (waitMs <= 0 && !hashLife.loaded && !isFetching) fetchHashLife();
    return next;
  };
}
