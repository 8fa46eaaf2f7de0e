import { useCallback, useInsertionEffect, useReducer, useRef, type Dispatch } from "react";
import { SETTINGS } from "../../game/game-state.js";
import { lifeReducer } from "../../game/life-reducer.js";
import type { LifeAction, LifeState } from "../../game/life-state.js";

export interface LifeStore {
  state: LifeState;
  /** For use during a render. `peek` does not hear of it. */
  dispatch: Dispatch<LifeAction>;
  send: Dispatch<LifeAction>;
  peek(): LifeState;
}

/**
 * `useReducer` over `lifeReducer`, with `peek`: the state after all that has been sent, rendered or
 * not. A jump needs that, because it starts at once, and `act` holds renders back until it ends.
 */
export function useLifeStore(createState: () => LifeState): LifeStore {
  const [state, dispatch] = useReducer(lifeReducer, undefined, createState);

  // Each action is counted in the same update. While a transition is pending, an urgent render
  // skips its actions, and then the count falls short.
  const [renderedCount, countAction] = useReducer((count: number) => count + 1, 0);
  const logRef = useRef({ state, sentCount: 0, actions: [] as LifeAction[] });
  useInsertionEffect(() => {
    const { sentCount } = logRef.current;
    if (renderedCount === sentCount) logRef.current = { state, sentCount, actions: [] };
  }, [state, renderedCount]);

  const send = useCallback((action: LifeAction) => {
    dispatch(action);
    logRef.current.actions.push(action);
    // These often change nothing, and then must not cause a render.
    if (SETTINGS.includes(action.type) || action.type === "cancelJump") return;
    logRef.current.sentCount++;
    countAction();
  }, []);

  const peek = useCallback(() => {
    const log = logRef.current;
    return (log.state = log.actions.splice(0).reduce(lifeReducer, log.state));
  }, []);

  return { state, dispatch, send, peek };
}
