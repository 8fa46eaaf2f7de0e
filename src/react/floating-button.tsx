import { memo, type ButtonHTMLAttributes, type CSSProperties } from "react";
import { keepContrast } from "../view/dom/contrast-fallback.js";
import { CONTRAST_COLOR, RADIUS } from "../view/theme.js";
import { BARE_BUTTON, Icon, PAUSE, PLAY } from "./icon.js";
import { getPartProps, isRestyled, type StyleOverrides } from "./style-overrides.js";

interface FloatingButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  icon: string;
  styling: StyleOverrides;
}

// The button is 44 pixels, for a finger. What shows of it is the icon's backing, of 28.
const STYLE = { padding: 8, outlineOffset: -8, borderRadius: 16 } as const;

const ICON_STYLE = {
  boxSizing: "content-box",
  padding: 6,
  borderRadius: RADIUS,
  background: "Canvas",
  backgroundColor: CONTRAST_COLOR,
  opacity: 0.8,
} as const;

/** A button that lies over a picture. */
export function FloatingButton({
  label,
  icon,
  styling,
  style,
  ...attributes
}: FloatingButtonProps) {
  return (
    <button
      ref={isRestyled(styling, "button") ? undefined : keepContrast}
      type="button"
      aria-label={label}
      {...attributes}
      {...getPartProps(styling, "button", { ...BARE_BUTTON, ...style, ...STYLE })}
    >
      <Icon path={icon} style={isRestyled(styling, "button") ? undefined : ICON_STYLE} />
    </button>
  );
}

interface PauseButtonProps extends StyleOverrides {
  running: boolean;
  label: string;
  toggle: () => void;
  place?: CSSProperties;
}

const TOP_RIGHT = { position: "absolute", top: 0, right: 0 } as const;

export const PauseButton = memo(function PauseButton({
  running,
  label,
  toggle,
  place = TOP_RIGHT,
  ...styling
}: PauseButtonProps) {
  return (
    <FloatingButton
      styling={styling}
      label={label}
      icon={running ? PAUSE : PLAY}
      style={place}
      onClick={toggle}
    />
  );
});
