import { memo, type CSSProperties, type Dispatch } from "react";
import type { GameAction } from "../../game/game-state.js";
import { FloatingButton } from "../floating-button.js";
import { PAUSE, PLAY } from "../icon.js";
import type { StyleOverrides } from "../style-overrides.js";

interface PauseButtonProps extends StyleOverrides {
  running: boolean;
  label: string;
  dispatch: Dispatch<GameAction>;
  place?: CSSProperties;
}

const TOP_RIGHT = { position: "absolute", top: 0, right: 0 } as const;

export const PauseButton = memo(function PauseButton({
  running,
  label,
  dispatch,
  place = TOP_RIGHT,
  ...styling
}: PauseButtonProps) {
  return (
    <FloatingButton
      styling={styling}
      label={label}
      icon={running ? PAUSE : PLAY}
      style={place}
      onClick={() => dispatch({ type: "toggle" })}
    />
  );
});
