import { useRef } from "react";
import { COLORS } from "../../view/theme.js";
import { Button } from "../button.js";
import { getPartProps } from "../style-overrides.js";
import { FIELD, ROW } from "../styles.js";
import type { ControlProps } from "./control.js";

/** Parses "5000", "1e9", or digits in groups of three such as "5,000". Returns `NaN` otherwise. */
function readGeneration(typed: string): number {
  const text = typed.trim();
  if (/^\d{1,3}([\s,.'’_]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  return /^\d+((\.\d+)?e\+?\d+)?$/i.test(text) ? Number(text) : NaN;
}

// The width is fixed, so that the row does not wrap during a jump and Cancel appears where Go was.
const JUMP_STYLE = {
  ...ROW,
  position: "relative",
  flexWrap: "nowrap",
  width: "14.5em",
  maxWidth: "100%",
} as const;
const PROGRESS_STYLE = {
  position: "absolute",
  inset: "100% 0 auto",
  width: "100%",
  height: 8,
  accentColor: COLORS.alive,
} as const;

/**
 * The field and button for a jump. They use no `<form>`, so that they can be inside the app's form.
 */
export function JumpForm({ life, labels, styling }: ControlProps) {
  const fieldRef = useRef<HTMLInputElement>(null);

  function go() {
    const field = fieldRef.current;
    if (!field) return;
    const generation = readGeneration(field.value);
    field.setCustomValidity(Number.isInteger(generation) ? "" : labels.badGeneration);
    if (field.reportValidity()) void life.jumpTo(generation);
  }

  return (
    <span {...getPartProps(styling, "group", JUMP_STYLE)}>
      <input
        ref={fieldRef}
        form=""
        inputMode="numeric"
        autoComplete="off"
        aria-label={labels.goTo}
        placeholder={labels.goTo}
        {...getPartProps(styling, "input", { ...FIELD, flex: 1, minWidth: 0 })}
        onChange={(event) => event.target.setCustomValidity("")}
        onBlur={(event) => event.target.setCustomValidity("")}
        onKeyDown={(event) => event.key === "Enter" && go()}
      />
      <Button
        styling={styling}
        action={life.jumping ? "cancel" : "go"}
        label={life.jumping ? labels.cancel : labels.go}
        // The first click swaps Go and Cancel, so the second click of a double click is ignored.
        onClick={({ detail }) => detail < 2 && (life.jumping ? life.cancelJump() : go())}
      />
      {life.jumping && (
        <progress
          aria-label={labels.jumpProgress}
          value={life.jumping.progress}
          {...getPartProps(styling, "progress", PROGRESS_STYLE)}
        />
      )}
    </span>
  );
}
