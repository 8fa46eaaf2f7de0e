"use client";
import { forwardRef, useState } from "react";
import type { HTMLAttributes, KeyboardEvent, ReactNode, Ref } from "react";
import { attempt } from "../../core/attempt.js";
import { checkChoice } from "../../core/checks.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import type { Cell } from "../../core/rect.js";
import { resolveLabels } from "../../core/resolve-labels.js";
import * as colorist from "../../view/coloring/colorist.js";
import { checkView } from "../../view/stage/views.js";
import { validateLook, withoutLook, type LookProps } from "../board/look.js";
import { useRenderer } from "../board/use-renderer.js";
import { useRootStyle } from "../board/use-root-style.js";
import { useScene } from "../board/use-scene.js";
import { FULL_BOARD_ENGINE } from "../engine/board-engine.js";
import { ErrorMessage, type ErrorProps } from "../error-message.js";
import { validateLocale } from "../format-count.js";
import { useErrorReport } from "../hooks/use-error-report.js";
import { useRoot } from "../hooks/use-root.js";
import { useAsViewer } from "../hooks/use-viewers.js";
import type { Life } from "../life.js";
import { dressRoot, type Skin } from "../skin.js";
import { splitNaming } from "../split-naming.js";
import { createToolbox, useToolError } from "../stage/toolbox.js";
import { useCellReport } from "../stage/use-cell-report.js";
import { useStage } from "../stage/use-stage.js";
import type { ViewProps } from "../stage/use-view-prop.js";
import { DrawingSurface } from "./drawing-surface.js";
import { handleOf, type LifeEditorHandle } from "./handle.js";
import { handleKey, shortcuts } from "./keys.js";
import { EDITOR_LABELS, type LifeEditorLabels } from "./labels.js";
import { StatusLine } from "./status-line.js";
import { READING_TOOLS, TOOL_NAMES, USUAL_TOOLS, type EditorTool } from "./tool-names.js";
import { Toolbar } from "./toolbar.js";
import { POINTER_TOOLS } from "./tools/tool.js";
import { transferHandlers } from "./transfer.js";
import { useAttention } from "./use-attention.js";
import { useEditor } from "./use-editor.js";
import { useHandleRef } from "./use-handle-ref.js";
import { usePutDownOnLeaving } from "./use-put-down-on-leaving.js";
import { useSelection } from "./use-selection.js";
import type { ToolProps } from "./use-tool.js";

/** The props of {@link LifeEditor}. */
export interface LifeEditorProps
  extends
    LookProps,
    ViewProps,
    ToolProps,
    ErrorProps,
    Skin,
    Omit<HTMLAttributes<HTMLDivElement>, "onError"> {
  /** SVG in cell coordinates, as on a board. Pointer and keys stay the editor's. */
  children?: ReactNode;
  /** Called with `[x, y]` when the pointer or the keyboard's cursor comes to another cell. */
  onCellPointerMove?: (cell: Cell) => void;
  /** The game to edit, from `useLife`. */
  life: Life;
  /** Which tools the toolbar has. The default is all but `"select"`, `"cut"`, `"fill"` and `"delete"`, and `[]` hides it. `"stateChoice"` shows only under a rule with dying cells. The keys always work. */
  tools?: readonly EditorTool[];
  /** Gets the editor's state and commands, for a toolbar of your own. */
  editorRef?: Ref<LifeEditorHandle>;
  /** A pattern to stamp, in any form that `pattern` takes. Each new one is selected. */
  stamp?: WorldOptions["pattern"];
  /** How numbers are written. The default is `"en-US"` everywhere, so server and browser agree. */
  locale?: string;
  /** Replaces any of the words that are shown or spoken. */
  labels?: Partial<LifeEditorLabels>;
}

const STYLE = { display: "flex", flexDirection: "column", gap: 8 } as const;

/**
 * A board to draw on, stamp, pan and zoom, by mouse, touch or keyboard. Pasted text becomes the
 * stamp, and a dropped file is loaded.
 *
 * @example <LifeEditor life={useLife({ width: 40, height: 24 })} />
 */
export const LifeEditor = forwardRef<HTMLDivElement, LifeEditorProps>(
  function LifeEditor(props, ref) {
    const {
      life,
      tools = USUAL_TOOLS,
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
      view,
      onViewChange,
      onCellPointerMove,
      children,
      ...look
    } = props;
    const { showErrors = true, ...rest } = withoutLook(look);
    const { cellSize, renderer } = look;
    const skin = { classNames, unstyled };
    const labels = resolveLabels<Required<LifeEditorLabels>>(EDITOR_LABELS, {
      panHintWithoutWheel: overrides?.panHint,
      ...overrides,
    });
    const [naming, attributes] = splitNaming(rest, labels.editor);
    const badLook = validateLook(look, colorist) ?? attempt(() => checkView(view)).error;
    const badTool = attempt(() => {
      tools.forEach((name) => checkChoice("A tool", name, TOOL_NAMES));
      checkChoice("tool", tool ?? "draw", POINTER_TOOLS);
    }).error;
    const toolbar = tools.filter((name) =>
      readOnly ? READING_TOOLS.includes(name) : name !== "stateChoice" || life.world.states > 2,
    );
    const badLocale = validateLocale(locale);

    const { rootRef, visibility } = useRoot(ref);
    useAsViewer(life.addViewer, visibility);
    const selecting = useSelection(life.world);
    const automatic = useScene(
      { ...life, world: selecting.shown },
      badLook ? {} : look,
      visibility,
      FULL_BOARD_ENGINE,
      colorist,
    );
    const { renderWith, painterError } = useRenderer(
      badLook ? "auto" : renderer,
      automatic.geometry,
    );
    const stage = useStage(automatic, life, {
      view: badLook ? undefined : view,
      onViewChange,
      visibility,
    });
    useCellReport(stage, onCellPointerMove);
    const [toolbox] = useState(createToolbox);
    const badChild = useToolError(toolbox);
    const attention = useAttention({ tool, hidden: visibility.hidden });
    const editor = useEditor({
      life,
      stage,
      selecting,
      toolbar,
      tool: badTool ? undefined : tool,
      onToolChange,
      readOnly,
      wheelZooms: attention.wheelZooms,
      focus: () =>
        rootRef
          .current!.querySelector<HTMLElement>("[role=application]")!
          .focus({ preventScroll: true }),
      source: stamp,
      labels,
      locale: badLocale ? undefined : locale,
    });

    const handle = handleOf(editor);
    useHandleRef(editorRef, handle);
    usePutDownOnLeaving(editor, rootRef);

    const error = useErrorReport(
      badLook ?? badTool ?? badLocale ?? badChild,
      editor.refusal ?? editor.badStamp ?? life.error ?? painterError,
      onError,
    );

    const handlers = {
      ...transferHandlers(editor),
      ...attention.handlers,
      onKeyDown: (event: KeyboardEvent) => handleKey(shortcuts, editor, event),
    };
    const rootStyle = useRootStyle(
      rootRef,
      attributes.className,
      automatic.geometry,
      badLook ? undefined : cellSize,
    );
    const canDismiss = error === editor.refusal || (error === life.error && life.canDismissError);
    function dismiss() {
      if (editor.refusal) editor.report("");
      else life.dismissError();
      editor.focus();
    }
    return (
      <div
        {...attributes}
        {...afterOwn(attributes, handlers)}
        ref={rootRef}
        data-generation={life.generation}
        data-population={life.population}
        {...dressRoot(skin, attributes, { ...STYLE, ...rootStyle })}
      >
        {toolbar.length > 0 && (
          <Toolbar editor={handle} tools={toolbar} rule={life.world.rule} {...{ labels, skin }} />
        )}
        <DrawingSurface
          editor={editor}
          skin={skin}
          naming={naming}
          takesTouch={attention.takesTouch}
          offScreen={visibility.hidden}
          {...renderWith}
          cellSize={badLook ? undefined : cellSize}
          toolbox={toolbox}
        >
          {children}
        </DrawingSurface>
        <StatusLine editor={editor} skin={skin} visible={toolbar.length > 0} />
        {showErrors && error && (
          <ErrorMessage
            skin={skin}
            close={canDismiss ? { label: labels.dismiss, onClose: dismiss } : undefined}
          >
            {labels.error(error)}
          </ErrorMessage>
        )}
      </div>
    );
  },
);

type Handlers = Record<string, (event: never) => void>;

/** Lets the user's handler of the same event run first, and cancel ours with `preventDefault`. */
function afterOwn(attributes: object, handlers: Handlers): Handlers {
  const chain = (name: string) => (event: Event) => {
    (attributes as Partial<Handlers>)[name]?.(event as never);
    if (!event.defaultPrevented) handlers[name]!(event as never);
  };
  return Object.fromEntries(Object.keys(handlers).map((name) => [name, chain(name)]));
}
