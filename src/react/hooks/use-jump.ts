import { useCallback, useEffect, useInsertionEffect, useMemo, useRef } from "react";
import { checkInteger } from "../../core/checks.js";
import { FULL_ENGINE } from "../../core/create/full-engine.js";
import { jump, type JumpOptions } from "../../core/create/jump.js";
import { hashLife } from "../../core/create/load-hashlife.js";
import { fail, LifeError } from "../../core/errors.js";
import { runInSlices, type WorkOptions } from "../../core/work.js";
import type { World } from "../../core/world/world.js";
import { isQuickReplay, replayTo } from "../../game/checkpoints.js";
import { wholeRun } from "../../game/history.js";
import type { LifeState } from "../../game/life-state.js";
import type { LifeStore } from "./use-life-store.js";

export type JumpToOptions = Pick<JumpOptions, "maxMemory">;

/** A way to reach a generation from a state. It gives the checkpoints to keep, with the result last. */
type JumpWork = (from: LifeState, options: WorkOptions) => Promise<World[]>;

/** The methods of a life that work in slices: `jumpTo`, and `back` and `seek` if they have far to replay. */
export function useJump({ state, send, peek }: LifeStore) {
  /** The jump that is at work. The controller is also its ticket. */
  const currentRef = useRef<AbortController>(undefined);

  // The reducer drops a jump that was cancelled or overtaken; this stops its work.
  const { jumping, ticket: lastTicket } = state;
  useEffect(() => {
    if (!jumping && currentRef.current === lastTicket) currentRef.current?.abort();
  }, [jumping, lastTicket]);

  // Only a true unmount cleans this kind of effect up. Under StrictMode, and in a hidden
  // <Activity>, the jump goes on.
  const unmountedRef = useRef(false);
  useInsertionEffect(() => {
    unmountedRef.current = false;
    return () => {
      unmountedRef.current = true;
      currentRef.current?.abort();
    };
  }, []);

  const runJump = useCallback(
    async (generation: number, work: JumpWork) => {
      if (unmountedRef.current) return;
      currentRef.current?.abort();
      const ticket = (currentRef.current = new AbortController());
      send({ type: "jumpStart", ticket, generation });

      const { pendingLoad } = peek();
      if (pendingLoad) {
        // If this fetch fails, the pending load reports it.
        await hashLife.load().then(
          () => send({ type: "resume", load: pendingLoad, engine: FULL_ENGINE }),
          () => send({ type: "jumpEnd", ticket, result: null }),
        );
      }
      const from = peek();
      if (!from.jumping || from.ticket !== ticket) return;

      try {
        const past = await work(from, {
          signal: ticket.signal,
          onProgress: (progress) => send({ type: "jumpProgress", ticket, progress }),
        });
        send({ type: "jumpEnd", ticket, result: past.pop()!, origin: from.origin, past });
      } catch (error) {
        send({
          type: "jumpEnd",
          ticket,
          result: ticket.signal.aborted ? null : asLifeError(error),
        });
      }
    },
    [send, peek],
  );

  return useMemo(() => {
    const jumpTo = (generation: number, options?: JumpToOptions) =>
      runJump(generation, async (from, control) => {
        const start = latestWorldUpTo(from, generation);
        return [await jump(start, generation - start.generation, { ...options, ...control })];
      });
    return {
      jumpTo,

      seek(generation: number) {
        send({ type: "pause" });
        if (isQuickReplay(wholeRun(peek()), generation)) send({ type: "seek", generation });
        else void jumpTo(generation);
      },

      back(generations = 1) {
        const { world, checkpoints, jumping, pendingLoad } = peek();
        // A second press counts on from where the first is going.
        const present = Math.min(world.generation, jumping?.generation ?? Infinity);
        const generation = present - generations;
        const isCount = Number.isInteger(generations) && generations >= 0;
        if (!isCount || pendingLoad) return send({ type: "back", generations });
        if (isQuickReplay(checkpoints, generation))
          return send({ type: "back", generations: world.generation - generation });
        send({ type: "pause" });
        void runJump(generation, (from, control) =>
          runInSlices(replayTo(from.checkpoints, generation), control),
        );
      },
    };
  }, [runJump, send, peek]);
}

/** The promise of `jumpTo` never rejects, so even the platform's errors become the life's. */
const asLifeError = (error: unknown) =>
  error instanceof LifeError ? error : new LifeError("out-of-memory", `The jump failed: ${error}`);

function latestWorldUpTo({ origin, checkpoints }: LifeState, generation: number): World {
  checkInteger("The generation", generation);
  return (
    [origin, ...checkpoints].findLast((world) => world.generation <= generation) ??
    fail(
      "invalid-option",
      `The world was loaded or changed at generation ${origin.generation}, so it has no generation ${generation}. Undo or reset first.`,
    )
  );
}
