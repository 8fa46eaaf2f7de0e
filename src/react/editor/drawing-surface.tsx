import { useEffect, useRef, type ReactNode } from "react";
import { listenOnPage } from "../../view/dom/listen-on-page.js";
import type { Drag } from "../../view/interaction/gestures.js";
import { RADIUS } from "../../view/theme.js";
import { useLatest } from "../hooks/use-latest.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import { runCommand } from "../interaction/keys.js";
import { Overlay } from "../interaction/overlay.js";
import type { ToolRegistry } from "../interaction/tool-registry.js";
import { usePointers, withViewLocked, type Press } from "../interaction/use-pointers.js";
import { Picture, type PictureProps } from "../picture/picture.js";
import type { Naming } from "../split-props.js";
import { getPartProps, isRestyled, type StyleOverrides } from "../style-overrides.js";
import { tint } from "../styles.js";
import { cursorKeys, hoverKeys } from "./keys.js";
import { TOOLS } from "./tools/all-tools.js";
import type { Editor } from "./editor.js";

interface DrawingSurfaceProps extends Pick<
  PictureProps,
  "onCanvas" | "painter" | "offScreen" | "cellSize"
> {
  editor: Editor;
  styling: StyleOverrides;
  naming: Naming;
  /** Whether a one-finger drag edits the board. Otherwise it scrolls the page. */
  takesTouch: boolean;
  toolRegistry: ToolRegistry;
  children: ReactNode;
}

const STYLE = {
  position: "relative",
  // A grid passes its height on to the picture when the editor's height is limited.
  display: "grid",
  gridTemplate: "minmax(0, 1fr) / minmax(0, 1fr)",
  flex: "1 1 auto",
  minHeight: 0,
  borderRadius: RADIUS,
  boxShadow: `0 0 0 1px ${tint(12)}`,
  outlineOffset: 2,
  touchAction: "none",
  userSelect: "none",
  WebkitUserSelect: "none",
  WebkitTapHighlightColor: "transparent",
} as const;

export function DrawingSurface({
  editor,
  styling,
  naming,
  takesTouch,
  toolRegistry,
  children,
  ...picture
}: DrawingSurfaceProps) {
  const { life, labels, scene, target, byKeyboard } = editor;
  const tool = TOOLS[editor.tool];
  const surfaceRef = useRef<HTMLDivElement>(null);
  const getEditor = useLatest(editor);

  function startDrag(press: Press): Drag | undefined {
    const drag = tool.startDrag(getEditor, press);
    return (
      drag &&
      withViewLocked(editor.view, {
        move: drag.move,
        end(completed) {
          // The status is cleared on release and not on press, because removing a message may move
          // the board under the pointer.
          if (!getEditor().selection) editor.report("");
          drag.end(completed);
        },
      })
    );
  }

  const isStampHovering = editor.tool === "stamp" && !!target && !byKeyboard;
  useEffect(() => {
    if (!isStampHovering || !surfaceRef.current) return;
    return listenOnPage(surfaceRef.current, ["keydown"], (event) => {
      if (!event.defaultPrevented) runCommand(event, hoverKeys(getEditor(), event));
    });
  }, [isStampHovering, getEditor]);

  // The surface does not work without these styles, so it gets them even if it is restyled.
  const needed = {
    position: "relative",
    touchAction: takesTouch ? "none" : "pan-x pan-y",
  } as const;
  useServerStyle(surfaceRef, needed, isRestyled(styling, "surface"));
  return (
    <div
      ref={surfaceRef}
      role="application"
      tabIndex={0}
      {...naming}
      aria-description={
        life.world.states > 2 ? `${labels.editorKeys} ${labels.stateKeys}` : labels.editorKeys
      }
      {...getPartProps(
        styling,
        "surface",
        { ...STYLE, ...needed, cursor: tool.cursor(editor) },
        { "data-tool": editor.tool },
      )}
      {...usePointers(editor, surfaceRef, { startDrag, movesView: true, takesTouch })}
      onPointerEnter={({ currentTarget }) => {
        // If the list of stamps kept the focus, R would select "R-pentomino" there instead of
        // rotating the stamp.
        if (currentTarget.parentElement!.querySelector("select:focus")) {
          currentTarget.focus({ preventScroll: true });
        }
      }}
      onKeyDown={(event) => runCommand(event, cursorKeys(editor, event))}
      onFocus={({ currentTarget }) =>
        currentTarget.matches(":focus-visible") && editor.showCursor(undefined, labels.objectKeys)
      }
    >
      <Picture
        {...picture}
        scene={scene}
        unstyled={styling.unstyled}
        aria-label={labels.board(life.world, life.loaded?.name)}
      />
      {children && (
        <Overlay
          interaction={editor}
          toolRegistry={toolRegistry}
          set={life.set}
          cellSize={picture.cellSize}
        >
          {children}
        </Overlay>
      )}
      <tool.Marks editor={editor} />
    </div>
  );
}
