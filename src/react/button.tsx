import type { ButtonHTMLAttributes } from "react";
import { Icon, type IconName } from "./icon.js";
import { getButtonProps, type Styling } from "./style-overrides.js";
import { CHOSEN, FIELD, tint } from "./styles.js";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "children"> {
  label: string;
  /** With an icon, the label becomes the button's name and tooltip. */
  icon?: string;
  highlighted?: boolean;
  styling: Styling;
  /** What it does, for stylesheets. */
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
      // A truly disabled button would drop the focus on the last undo or step back.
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
