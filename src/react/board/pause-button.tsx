import { memo, type CSSProperties, type Dispatch } from "react";
import { FloatingButton } from "../floating-button.js";
import { PAUSE, PLAY } from "../icon.js";
import type { Skin } from "../skin.js";
import type { GameAction } from "../state/game-state.js";

interface PauseButtonProps extends Skin {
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
  ...skin
}: PauseButtonProps) {
  return (
    <FloatingButton
      skin={skin}
      label={label}
      icon={running ? PAUSE : PLAY}
      style={place}
      onClick={() => dispatch({ type: "toggle" })}
    />
  );
});
