import type { ButtonHTMLAttributes } from "react";
import { Icon, type IconName } from "./icon.js";
import { getButtonProps, type Styling } from "./style-overrides.js";
import { CHOSEN, FIELD, tint } from "./styles.js";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "children"> {
  label: string;
  /** SVG path data. With an icon, `label` becomes the button's accessible name and tooltip. */
  icon?: string;
  highlighted?: boolean;
  styling: Styling;
  /** The name of the button's action. It is the key in `icons`, and the `data-action` attribute. */
  action: string;
}

const STYLE = {
  ...FIELD,
  display: "inline-flex",
  alignItems: "center",
  justifyContent: "center",
  background: tint(4),
  cursor: "pointer",
};

export function Button({
  label,
  icon,
  highlighted,
  styling,
  action,
  disabled,
  onClick,
  style,
  ...attributes
}: ButtonProps) {
  return (
    <button
      type="button"
      {...(icon && { "aria-label": label, title: label })}
      {...attributes}
      // With the `disabled` attribute, Undo or Back would lose the focus when it runs out of steps.
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...getButtonProps(
        styling,
        "button",
        {
          ...STYLE,
          ...(icon && { width: 36, padding: 0 }),
          ...(highlighted && CHOSEN),
          ...(disabled && { opacity: 0.4, cursor: "default" }),
          ...style,
        },
        { "data-action": action },
      )}
    >
      {icon ? <Icon path={icon} replacement={styling.icons?.[action as IconName]} /> : label}
    </button>
  );
}
