import { useRef, useState, type CSSProperties, type HTMLAttributes } from "react";
import { Button } from "../button.js";
import { moveFocus } from "../move-focus.js";
import { getPartProps } from "../style-overrides.js";
import { ROW } from "../styles.js";
import { getToolButton, isPointerTool } from "./tool-buttons.js";
import { StampChoice, StateChoice, type ToolbarContext } from "./toolbar-lists.js";
import { TOOL_GROUPS, type EditorTool } from "./tools/tool-names.js";

const FOLDER = "M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6H2";

const styleOf = (group: readonly EditorTool[], index: number): CSSProperties => ({
  ...ROW,
  // One menu can shrink to fit a phone, but two in a row would become too narrow to read.
  flexWrap: group.includes("stateChoice") ? "wrap" : "nowrap",
  gap: 4,
  minWidth: 0,
  flexGrow: index ? 0 : 1,
});

/** The toolbar is one tab stop, and the arrow keys move between its items. */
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
      onKeyDown={(event) => moveFocus(event, "button, select")}
    >
      {groups.map(
        (group, index) =>
          group.length > 0 && (
            <div key={index} {...getPartProps(styling, "group", styleOf(group, index))}>
              {group.map((name) => (
                <ToolbarItem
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

function ToolbarItem({ name, ...props }: PartProps & { name: EditorTool }) {
  if (name === "stampChoice") return <StampChoice {...props} />;
  if (name === "stateChoice") return <StateChoice {...props} />;
  if (name === "open") return <OpenButton {...props} />;

  const { editor, labels, rule, ...attributes } = props;
  const { icon, key, run, isPossible } = getToolButton(name);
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
      aria-pressed={isPointerTool(name) ? name === editor.tool : undefined}
      highlighted={name === editor.tool}
      disabled={isPossible?.(editor) === false}
      style={{ flex: "none" }}
      onClick={({ currentTarget, detail }) => {
        // With the select tool, a click focuses the board, so that the arrow keys and Enter act on
        // the selection. Otherwise the button is focused explicitly, because Safari does not focus
        // a clicked button.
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
        onClick={() => fieldRef.current?.click()}
      />
      <input
        ref={fieldRef}
        type="file"
        {...(attributes.styling.unstyled ? { hidden: true } : { style: { display: "none" } })}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void editor.open(file);
          // Without this reset, choosing the same file again would fire no `change` event.
          target.value = "";
        }}
      />
    </>
  );
}
