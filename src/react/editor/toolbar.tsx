import { useRef, useState, type HTMLAttributes, type KeyboardEvent } from "react";
import { wrap } from "../../core/rect.js";
import { Button } from "../button.js";
import { ROW } from "../styles.js";
import { StampChoice } from "./stamp-choice.js";
import { COMMANDS, TOOL_GROUPS, type EditorTool } from "./tools.js";
import { openFile } from "./transfer.js";
import type { Editor } from "./use-editor.js";

const FOLDER = "M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6H2";
const GROUP_STYLE = { ...ROW, flexWrap: "nowrap", gap: 4, minWidth: 0 } as const;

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

export function Toolbar({ editor, tools }: { editor: Editor; tools: readonly EditorTool[] }) {
  const groups = TOOL_GROUPS.map((group) => group.filter((name) => tools.includes(name)));
  const [lastUsed, setLastUsed] = useState<EditorTool>();
  const tabStop = lastUsed && tools.includes(lastUsed) ? lastUsed : groups.flat()[0];
  return (
    <div
      role="toolbar"
      aria-label={editor.labels.tools}
      style={{ ...ROW, columnGap: 16 }}
      onKeyDown={moveFocus}
    >
      {groups.map(
        (group, index) =>
          group.length > 0 && (
            <div key={index} style={{ ...GROUP_STYLE, flexGrow: index ? 0 : 1 }}>
              {group.map((name) => (
                <Tool
                  key={name}
                  name={name}
                  editor={editor}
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

interface ToolProps extends Pick<HTMLAttributes<HTMLElement>, "tabIndex" | "onFocus"> {
  editor: Editor;
}

function Tool({ name, editor, ...attributes }: ToolProps & { name: EditorTool }) {
  if (name === "stampChoice") return <StampChoice editor={editor} {...attributes} />;
  if (name === "open") return <OpenButton editor={editor} {...attributes} />;

  const { icon, keys, run } = COMMANDS[name];
  const label = editor.labels[name];
  const isMode = name === "draw" || name === "pan" || name === "stamp";
  return (
    <Button
      {...attributes}
      label={label}
      icon={icon}
      title={keys ? `${label} (${keys[0]})` : label}
      aria-pressed={isMode ? name === editor.mode : undefined}
      highlighted={name === editor.mode}
      disabled={name === "resetView" && !editor.view.isHeld}
      style={{ flex: "none" }}
      onClick={() => run(editor)}
    />
  );
}

function OpenButton({ editor, ...attributes }: ToolProps) {
  const fieldRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        {...attributes}
        label={editor.labels.open}
        icon={FOLDER}
        onClick={() => fieldRef.current!.click()}
      />
      <input
        ref={fieldRef}
        type="file"
        style={{ display: "none" }}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void openFile(editor, file);
          // Otherwise the same file could not be opened twice.
          target.value = "";
        }}
      />
    </>
  );
}
