import { memo, type Dispatch } from "react";
import { RADIUS } from "../../view/theme.js";
import { BARE_BUTTON, Icon, PAUSE, PLAY } from "../icon.js";
import type { GameAction } from "../state/game-state.js";

interface PauseButtonProps {
  running: boolean;
  label: string;
  dispatch: Dispatch<GameAction>;
}

// The button is 44 pixels, for a finger. What shows of it is the icon's backing, of 28.
const STYLE = {
  ...BARE_BUTTON,
  position: "absolute",
  top: 0,
  right: 0,
  padding: 8,
  outlineOffset: -8,
  borderRadius: 16,
} as const;

const ICON_STYLE = {
  boxSizing: "content-box",
  padding: 6,
  borderRadius: RADIUS,
  // White under dark text and black under light text, or the page's colour where CSS cannot tell.
  background: "Canvas",
  backgroundColor: "oklch(from currentColor calc((0.6 - l) * 1000) 0 0)",
  opacity: 0.8,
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
      <Icon path={running ? PAUSE : PLAY} style={ICON_STYLE} />
    </button>
  );
});
