import { useRef, useState } from "react";
import type { CSSProperties, HTMLAttributes, KeyboardEvent } from "react";
import { wrap } from "../../core/rect.js";
import { Button } from "../button.js";
import { getPartProps } from "../style-overrides.js";
import { ROW } from "../styles.js";
import { StampChoice } from "./stamp-choice.js";
import { StateChoice } from "./state-choice.js";
import { TOOL_BUTTONS } from "./tool-buttons.js";
import { TOOL_GROUPS, type EditorTool } from "./tool-names.js";
import type { ToolbarContext } from "./toolbar-context.js";
import { TOOLS } from "./tools/all-tools.js";

const FOLDER = "M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6H2";

const styleOf = (group: readonly EditorTool[], index: number): CSSProperties => ({
  ...ROW,
  // One list can shrink to fit a phone's width, but two could not be read.
  flexWrap: group.includes("stateChoice") ? "wrap" : "nowrap",
  gap: 4,
  minWidth: 0,
  flexGrow: index ? 0 : 1,
});

/** The toolbar is one tab stop, and arrows move within it. */
function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const tools = [...event.currentTarget.querySelectorAll<HTMLElement>("button, select")];
  const at = tools.indexOf(event.target as HTMLElement);
  const step = getComputedStyle(event.currentTarget).direction === "rtl" ? -1 : 1;
  const next = { ArrowRight: at + step, ArrowLeft: at - step, Home: 0, End: -1 }[event.key];
  if (next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  tools[wrap(next, tools.length)]!.focus();
}

export function Toolbar({ tools, ...context }: ToolbarContext & { tools: readonly EditorTool[] }) {
  const { labels, styling } = context;
  const groups = TOOL_GROUPS.map((group) => group.filter((name) => tools.includes(name)));
  const [lastUsed, setLastUsed] = useState<EditorTool>();
  const tabStop = lastUsed && tools.includes(lastUsed) ? lastUsed : groups.flat()[0];
  return (
    <div
      role="toolbar"
      aria-label={labels.tools}
      {...getPartProps(styling, "toolbar", { ...ROW, columnGap: 16 })}
      onKeyDown={moveFocus}
    >
      {groups.map(
        (group, index) =>
          group.length > 0 && (
            <div key={index} {...getPartProps(styling, "group", styleOf(group, index))}>
              {group.map((name) => (
                <Tool
                  key={name}
                  name={name}
                  {...context}
                  tabIndex={name === tabStop ? 0 : -1}
                  onFocus={() => setLastUsed(name)}
                />
              ))}
            </div>
          ),
      )}
    </div>
  );
}

type PartProps = ToolbarContext & Pick<HTMLAttributes<HTMLElement>, "tabIndex" | "onFocus">;

function Tool({ name, ...props }: PartProps & { name: EditorTool }) {
  if (name === "stampChoice") return <StampChoice {...props} />;
  if (name === "stateChoice") return <StateChoice {...props} />;
  if (name === "open") return <OpenButton {...props} />;

  const { editor, labels, rule, ...attributes } = props;
  const { icon, key, run, isPossible } = TOOL_BUTTONS[name];
  const ofSelection =
    editor.hasSelection && (name === "turn" || name === "mirror") && labels[`${name}Selection`];
  const label = ofSelection || labels[name];
  return (
    <Button
      {...attributes}
      action={name}
      label={label}
      icon={icon}
      title={key ? `${label} (${key})` : label}
      aria-pressed={name in TOOLS ? name === editor.tool : undefined}
      highlighted={name === editor.tool}
      disabled={isPossible?.(editor) === false}
      style={{ flex: "none" }}
      onClick={({ currentTarget, detail }) => {
        // After a click, arrows and Enter are meant for the selection. And Safari gives a clicked button no focus.
        if (detail && (editor.tool === "select" || name === "select")) editor.focus();
        else currentTarget.focus({ preventScroll: true });
        run(editor);
      }}
    />
  );
}

function OpenButton({ editor, labels, rule, ...attributes }: PartProps) {
  const fieldRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        {...attributes}
        action="open"
        label={labels.open}
        icon={FOLDER}
        onClick={() => fieldRef.current!.click()}
      />
      <input
        ref={fieldRef}
        type="file"
        {...(attributes.styling.unstyled ? { hidden: true } : { style: { display: "none" } })}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void editor.open(file);
          // Otherwise the same file could not be opened twice.
          target.value = "";
        }}
      />
    </>
  );
}
