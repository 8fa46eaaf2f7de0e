import { useCallback, useEffect, useRef, type Dispatch } from "react";
import { checkInteger } from "../../core/checks.js";
import { fail, LifeError } from "../../core/errors.js";
import { jump, type JumpOptions } from "../../core/jump/jump.js";
import type { World } from "../../core/worlds/world.js";
import type { LifeAction, LifeState } from "../state/life-reducer.js";

export type JumpToOptions = Pick<JumpOptions, "maxMemory">;

/** Runs the jumps of a life. `peek` gives its state with all that has been dispatched so far. */
export function useJump(
  { ticket: lastTicket, jumping }: LifeState,
  dispatch: Dispatch<LifeAction>,
  peek: () => LifeState,
) {
  const underWay = useRef<AbortController | null>(null);

  // The reducer drops a jump that was cancelled or overtaken; this stops its work.
  useEffect(() => {
    if (!jumping && underWay.current === lastTicket) underWay.current?.abort();
  }, [jumping, lastTicket]);

  const mounted = useRef(true);
  useEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
      // StrictMode mounts again at once, and then the jump should go on.
      queueMicrotask(() => mounted.current || underWay.current?.abort());
    };
  }, []);

  return useCallback(
    async (generation: number, options?: JumpToOptions) => {
      underWay.current?.abort();
      const ticket = (underWay.current = new AbortController());
      const state = peek();
      dispatch({ type: "jumpStart", ticket, generation });
      try {
        const from = departureFor(state, generation);
        const result = await jump(from, generation - from.generation, {
          ...options,
          signal: ticket.signal,
          onProgress: (progress) => dispatch({ type: "jumpProgress", ticket, progress }),
        });
        dispatch({ type: "jumpEnd", ticket, result });
      } catch (error) {
        if (ticket.signal.aborted) return dispatch({ type: "jumpEnd", ticket, result: null });
        // Such as the HashLife module failing to arrive.
        const result =
          error instanceof LifeError
            ? error
            : new LifeError("not-loaded", `The jump could not run: ${error}`);
        dispatch({ type: "jumpEnd", ticket, result });
      } finally {
        if (underWay.current === ticket) underWay.current = null;
      }
    },
    [dispatch, peek],
  );
}

/** The latest known world that is not past the generation. */
function departureFor({ origin, checkpoints }: LifeState, generation: number): World {
  checkInteger("The generation", generation);
  return (
    [origin, ...checkpoints].findLast((world) => world.generation <= generation) ??
    fail(
      "invalid-option",
      `The world was loaded or changed at generation ${origin.generation}, so it has no generation ${generation}. Undo or reset first.`,
    )
  );
}
