import { memo, type Dispatch } from "react";
import { RADIUS } from "../../view/theme.js";
import { Icon, PAUSE, PLAY } from "../icon.js";
import type { GameAction } from "../state/game-state.js";

interface PauseButtonProps {
  running: boolean;
  label: string;
  dispatch: Dispatch<GameAction>;
}

const STYLE = {
  position: "absolute",
  top: 4,
  right: 4,
  display: "flex",
  padding: 6,
  border: 0,
  borderRadius: RADIUS,
  background: "none",
  color: "inherit",
  opacity: 0.6,
  cursor: "pointer",
} as const;

export const PauseButton = memo(function PauseButton({
  running,
  label,
  dispatch,
}: PauseButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      style={STYLE}
      onClick={() => dispatch({ type: "toggle" })}
    >
      <Icon path={running ? PAUSE : PLAY} />
    </button>
  );
});
