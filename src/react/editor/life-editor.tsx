"use client";
import { forwardRef, useState } from "react";
import type { HTMLAttributes, KeyboardEvent, ReactNode, Ref } from "react";
import { attempt } from "../../core/attempt.js";
import { checkChoice, checkList } from "../../core/checks.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import type { Cell } from "../../core/rect.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import * as cameras from "../../view/camera/camera.js";
import * as colorizer from "../../view/coloring/colorizer.js";
import { checkView } from "../../view/interaction/views.js";
import { LOOK_PROP_NAMES, type LookProps } from "../../view/look.js";
import { useRootStyle } from "../board/use-root-style.js";
import { ErrorMessage, useErrorReport, type ErrorProps } from "../error-message.js";
import { validateLocale } from "../format-count.js";
import { useRootRef, useVisibility } from "../hooks/use-root.js";
import type { IconProps } from "../icon.js";
import { runCommand } from "../interaction/keys.js";
import { createToolRegistry, useToolError } from "../interaction/tool-registry.js";
import { useInteraction } from "../interaction/use-interaction.js";
import type { ViewProps } from "../interaction/use-viewport.js";
import { usePicture } from "../game/use-picture.js";
import { splitNaming, splitProps } from "../split-props.js";
import { getRootProps, type StyleOverrides } from "../style-overrides.js";
import type { Life } from "../use-life.js";
import { withLife } from "../with-life.js";
import { DrawingSurface } from "./drawing-surface.js";
import { createHandle, useHandleRef, type LifeEditorHandle } from "./handle.js";
import { shortcuts } from "./keys.js";
import { EDITOR_LABELS, type LifeEditorLabels } from "./labels.js";
import { StatusLine } from "./status-line.js";
import { Toolbar } from "./toolbar.js";
import {
  DEFAULT_TOOLS,
  POINTER_TOOLS,
  READ_ONLY_TOOLS,
  TOOL_NAMES,
  type EditorTool,
} from "./tools/tool-names.js";
import { transferHandlers } from "./transfer.js";
import { useEditor } from "./use-editor.js";
import { useGestureCapture } from "./use-gesture-capture.js";
import { useCommitOnLeave, useSelection } from "./use-selection.js";
import type { ToolProps } from "./use-tool.js";

/** The props of {@link LifeEditor}. */
export interface LifeEditorProps
  extends
    LookProps,
    ViewProps,
    ToolProps,
    ErrorProps,
    StyleOverrides,
    IconProps,
    Omit<HTMLAttributes<HTMLDivElement>, "onError"> {
  /**
   * SVG elements to draw over the cells, and components such as `Highlight`. One SVG unit is one
   * cell. The editor keeps handling the pointer and keys, so `Brush` and `PanZoom` have no effect.
   */
  children?: ReactNode;
  /**
   * Called with the cell's `[x, y]` when the pointer or the keyboard cursor moves to another cell.
   */
  onCellPointerMove?: (cell: Cell) => void;
  /** The game to edit, from `useLife`. */
  life: Life;
  /**
   * The items to show in the toolbar. `[]` hides the toolbar, and keyboard shortcuts work either
   * way. `"stateChoice"` appears only under rules with more than two states. Defaults to all items
   * except `"select"`, `"cut"`, `"fill"` and `"delete"`.
   */
  tools?: readonly EditorTool[];
  /**
   * A ref that receives the editor's state and commands, for building your own toolbar. Pass a
   * state setter to render again when the tool, the stamp or the selection changes.
   */
  editorRef?: Ref<LifeEditorHandle>;
  /**
   * The pattern that the stamp tool places, as a name, pattern text or any other value that the
   * `pattern` option accepts. Each new value switches to the stamp tool.
   */
  stamp?: WorldOptions["pattern"];
  /**
   * The language tag that numbers are formatted for, such as `"de-DE"`. Defaults to `"en-US"` and
   * not to the browser's language, so that the server and the browser render the same text.
   */
  locale?: string;
  /**
   * Replaces any of the texts that are shown or read by screen readers, for example to translate
   * them.
   */
  labels?: Partial<LifeEditorLabels>;
}

/** The editor imports these modules statically, so it never has to wait for them. */
const IMPORTED_MODULES = { cameras, colorizer };

const STYLE = { display: "flex", flexDirection: "column", gap: 8 } as const;

/**
 * Shows a board with a toolbar, on which users draw cells, place patterns (stamps), pan and zoom by
 * mouse, touch or keyboard. Pasted pattern text becomes the stamp, and a dropped file is loaded.
 *
 * @example
 * const life = useLife({ width: 40, height: 24 });
 * return <LifeEditor life={life} />;
 */
export const LifeEditor = withLife(
  "required",
  forwardRef<HTMLDivElement, LifeEditorProps>(function LifeEditor(props, ref) {
    const {
      life,
      tools: givenTools = DEFAULT_TOOLS,
      tool,
      onToolChange,
      readOnly,
      editorRef,
      stamp,
      locale,
      labels: overrides,
      onError,
      classNames,
      unstyled,
      icons,
      view,
      viewDuration,
      onViewChange,
      onCellPointerMove,
      children,
      showErrors = true,
      ...others
    } = props;
    const tools = attempt(() => checkList("tools", givenTools)).value ?? DEFAULT_TOOLS;
    const [look, rest] = splitProps(others, LOOK_PROP_NAMES);
    const styling = { classNames, unstyled, icons };
    const labels = resolveLabels<Required<LifeEditorLabels>>(EDITOR_LABELS, {
      panHintWithoutWheel: overrides?.panHint,
      ...overrides,
    });
    const [naming, attributes] = splitNaming(rest, labels.editor);
    const badView = attempt(() => checkView(props)).error;
    const badTool = attempt(() => {
      for (const name of checkList("tools", givenTools))
        checkChoice("Each item of tools", name, TOOL_NAMES);
      checkChoice("tool", tool ?? "draw", POINTER_TOOLS);
    }).error;
    const toolbar = tools.filter((name) =>
      readOnly ? READ_ONLY_TOOLS.includes(name) : name !== "stateChoice" || life.world.states > 2,
    );
    const badLocale = validateLocale(locale);

    const rootRef = useRootRef(ref);
    const visibility = useVisibility(rootRef, life.addViewer);
    const selecting = useSelection(life.world);
    const { picture, badLook, fetchError } = usePicture(
      { ...life, world: selecting.shown },
      badView ? {} : look,
      { visibility, imported: IMPORTED_MODULES },
    );
    const badAppearance = badLook ?? badView;
    const cellSize = badAppearance ? undefined : look.cellSize;
    const interaction = useInteraction(picture.scene, life, {
      ...(!badAppearance && { view, viewDuration }),
      onViewChange,
      onCellPointerMove,
      visibility,
    });
    const [toolRegistry] = useState(createToolRegistry);
    const badChild = useToolError(toolRegistry);
    const gestureCapture = useGestureCapture(rootRef, life, { tool, hidden: visibility.hidden });
    const editor = useEditor({
      life,
      interaction,
      selecting,
      toolbar,
      tool: badTool ? undefined : tool,
      onToolChange,
      readOnly,
      wheelZooms: gestureCapture.wheelZooms,
      focus: () =>
        rootRef.current
          ?.querySelector<HTMLElement>("[role=application]")
          ?.focus({ preventScroll: true }),
      source: stamp,
      labels,
      locale: badLocale ? undefined : locale,
    });

    const handle = createHandle(editor);
    useHandleRef(editorRef, handle);
    useCommitOnLeave(editor, rootRef);

    const error = useErrorReport(
      badAppearance ?? badTool ?? badLocale ?? badChild,
      editor.commandError ?? editor.badStamp ?? life.error ?? fetchError,
      onError,
    );

    const handlers = {
      ...transferHandlers(editor),
      ...gestureCapture.handlers,
      onKeyDown: (event: KeyboardEvent) => runCommand(event, shortcuts(editor, event)),
    };
    const rootStyle = useRootStyle(rootRef, attributes.className, picture.scene.geometry, cellSize);
    const canDismiss =
      error === editor.commandError || (error === life.error && life.canDismissError);
    function dismiss() {
      if (editor.commandError) editor.report("");
      else life.dismissError();
      editor.focus();
    }
    return (
      <div
        {...attributes}
        {...chainHandlers(attributes, handlers)}
        ref={rootRef}
        data-generation={life.generation}
        data-population={life.population}
        {...getRootProps(styling, attributes, { ...STYLE, ...rootStyle })}
      >
        {toolbar.length > 0 && (
          <Toolbar
            editor={handle}
            tools={toolbar}
            rule={life.world.rule}
            {...{ labels, styling }}
          />
        )}
        <DrawingSurface
          editor={editor}
          styling={styling}
          naming={naming}
          takesTouch={gestureCapture.takesTouch}
          {...picture}
          cellSize={cellSize}
          toolRegistry={toolRegistry}
        >
          {children}
        </DrawingSurface>
        <StatusLine editor={editor} styling={styling} visible={toolbar.length > 0} />
        {showErrors && error && (
          <ErrorMessage
            styling={styling}
            close={canDismiss ? { label: labels.dismiss, onClose: dismiss } : undefined}
          >
            {labels.error(error)}
          </ErrorMessage>
        )}
      </div>
    );
  }),
);

type Handlers = Record<string, (event: never) => void>;

/**
 * Chains the editor's event handlers after the app's handlers in `attributes`. The app can skip the
 * editor's handler by calling `preventDefault`.
 */
function chainHandlers(attributes: object, handlers: Handlers): Handlers {
  const chain = (name: string) => (event: Event) => {
    (attributes as Partial<Handlers>)[name]?.(event as never);
    if (!event.defaultPrevented) handlers[name]!(event as never);
  };
  return Object.fromEntries(Object.keys(handlers).map((name) => [name, chain(name)]));
}
