import { LifeError } from "../core/errors.js";
import { moveWithinRun } from "./history.js";
import type { JumpAction, LifeState } from "./life-state.js";
import { sameContent } from "./same-content.js";

export function jumpReducer(state: LifeState, action: JumpAction): LifeState {
  if (action.type === "jumpStart") {
    const jumping = { generation: action.generation, progress: 0 };
    return { ...state, jumping, ticket: action.ticket, actionError: null };
  }
  if (!state.jumping) return state;
  if (action.type === "cancelJump") return { ...state, jumping: null };
  if (action.ticket !== state.ticket) return state;
  if (action.type === "jumpProgress") {
    return { ...state, jumping: { ...state.jumping, progress: action.progress } };
  }

  const { result, origin = state.origin, past = [] } = action;
  if (result instanceof LifeError) return { ...state, jumping: null, actionError: result };
  // By content, because React may run the same actions again and make equal worlds anew.
  const belongsHere = result && sameContent(origin, state.origin);
  return belongsHere ? moveWithinRun(state, [...past, result]) : { ...state, jumping: null };
}
