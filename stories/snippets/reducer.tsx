import { useReducer } from "react";
import { createLifeState, lifeReducer } from "react-lifeboard";

export function TextBlinker() {
  const [state, dispatch] = useReducer(lifeReducer, { pattern: "blinker" }, createLifeState);
  return (
    <button onClick={() => dispatch({ type: "step" })}>
      <pre>{String(state.world)}</pre>
    </button>
  );
}
