import { memo, type ButtonHTMLAttributes } from "react";
import { keepContrast } from "../view/dom/contrast-fallback.js";
import { CONTRAST_COLOR, RADIUS } from "../view/theme.js";
import { getOffsets, type Corner } from "./corner.js";
import { BARE_BUTTON, Icon, PAUSE, PLAY, type IconName } from "./icon.js";
import { getPartProps, isRestyled, type Styling } from "./style-overrides.js";

interface FloatingButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  action: IconName;
  icon: string;
  styling: Styling;
}

// The touch target is 44 pixels wide. Only the icon's 28-pixel background is visible.
const STYLE = { padding: 8, outlineOffset: -8, borderRadius: 16 } as const;

const ICON_STYLE = {
  boxSizing: "content-box",
  padding: 6,
  borderRadius: RADIUS,
  background: "Canvas",
  backgroundColor: CONTRAST_COLOR,
  opacity: 0.8,
} as const;

/** An icon button that is shown on top of a picture. */
export function FloatingButton({
  label,
  action,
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
      <Icon
        path={icon}
        replacement={styling.icons?.[action]}
        style={isRestyled(styling, "button") ? undefined : ICON_STYLE}
      />
    </button>
  );
}

interface PauseButtonProps extends Styling {
  running: boolean;
  label: string;
  toggle: () => void;
  /** The corner to position the button in. By default the button is in the normal flow. */
  corner?: Corner;
}

export const PauseButton = memo(function PauseButton({
  running,
  label,
  toggle,
  corner,
  ...styling
}: PauseButtonProps) {
  return (
    <FloatingButton
      styling={styling}
      label={label}
      action={running ? "pause" : "play"}
      icon={running ? PAUSE : PLAY}
      style={corner && { position: "absolute", ...getOffsets(corner) }}
      onClick={toggle}
    />
  );
});
