import { useRef } from "react";
import { COLORS } from "../../view/theme.js";
import { Button } from "../button.js";
import { getPartProps } from "../style-overrides.js";
import { FIELD, ROW } from "../styles.js";
import type { ControlProps } from "./control.js";

/** Reads "5000", "1e9", or digits in groups of three as any locale writes them. */
function readGeneration(typed: string): number {
  const text = typed.trim();
  if (/^\d{1,3}([\s,.'’_]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  return /^\d+((\.\d+)?e\+?\d+)?$/i.test(text) ? Number(text) : NaN;
}

/** No form element, so that the controls can stand inside a form of the page. */
export function JumpForm({ life, labels, styling }: ControlProps) {
  const fieldRef = useRef<HTMLInputElement>(null);

  function go() {
    const field = fieldRef.current!;
    const generation = readGeneration(field.value);
    field.setCustomValidity(Number.isInteger(generation) ? "" : labels.badGeneration);
    if (field.reportValidity()) void life.jumpTo(generation);
  }

  return (
    <span {...getPartProps(styling, "group", ROW)}>
      <input
        ref={fieldRef}
        form=""
        inputMode="numeric"
        autoComplete="off"
        aria-label={labels.goTo}
        placeholder={labels.goTo}
        {...getPartProps(styling, "input", { ...FIELD, width: "11em" })}
        onChange={(event) => event.target.setCustomValidity("")}
        onKeyDown={(event) => event.key === "Enter" && go()}
      />
      <Button
        styling={styling}
        action={life.jumping ? "cancel" : "go"}
        label={life.jumping ? labels.cancel : labels.go}
        // The second click of a double click would land on the opposite button.
        onClick={({ detail }) => detail < 2 && (life.jumping ? life.cancelJump() : go())}
      />
      {life.jumping && (
        <progress
          aria-label={labels.jumpProgress}
          value={life.jumping.progress}
          {...getPartProps(styling, "progress", { width: 88, accentColor: COLORS.alive })}
        />
      )}
    </span>
  );
}
