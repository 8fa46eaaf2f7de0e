import { useRef, type ReactNode } from "react";
import { RADIUS } from "../../view/theme.js";
import type { LookProps } from "../board/look.js";
import { Picture } from "../board/picture.js";
import type { Renderer } from "../board/use-renderer.js";
import type { Naming } from "../split-naming.js";
import { Cursor } from "../stage/cursor.js";
import { Overlay } from "../stage/overlay.js";
import type { Toolbox } from "../stage/toolbox.js";
import { usePointers } from "../stage/use-pointers.js";
import { tint } from "../styles.js";
import { startDrag } from "./drags.js";
import { cursorKeys, handleKey } from "./keys.js";
import { StampPreview } from "./stamp-preview.js";
import type { Editor } from "./use-editor.js";

interface DrawingSurfaceProps extends Renderer, Pick<LookProps, "cellSize"> {
  editor: Editor;
  naming: Naming;
  offScreen: boolean;
  toolbox: Toolbox;
  children: ReactNode;
}

const STYLE = {
  position: "relative",
  // As a grid it hands its height on to the picture, when the editor's own is limited.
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

const POINTERS = { draw: "crosshair", pan: "grab", stamp: "copy" };

export function DrawingSurface({
  editor,
  naming,
  toolbox,
  children,
  ...picture
}: DrawingSurfaceProps) {
  const { life, labels, scene, mode, stamp, byKeyboard } = editor;
  const surfaceRef = useRef<HTMLDivElement>(null);
  return (
    <div
      ref={surfaceRef}
      role="application"
      tabIndex={0}
      {...naming}
      aria-description={labels.editorKeys}
      style={{ ...STYLE, cursor: POINTERS[mode] }}
      {...usePointers(editor, surfaceRef, {
        startDrag: (press) => startDrag(editor, press),
        movesView: true,
      })}
      onPointerEnter={({ currentTarget }) => {
        // Left in the list of stamps, R would choose the R-pentomino and not turn the stamp.
        if (currentTarget.parentElement!.querySelector("select:focus")) {
          currentTarget.focus({ preventScroll: true });
        }
      }}
      onKeyDown={(event) => handleKey(cursorKeys, editor, event)}
      onFocus={({ currentTarget }) =>
        currentTarget.matches(":focus-visible") && editor.showCursor(undefined, labels.objectKeys)
      }
      onBlur={() => editor.byKeyboard && editor.setAim(undefined)}
    >
      <Picture
        {...picture}
        scene={scene}
        aria-label={labels.board(life.world, life.loaded?.name)}
      />
      {children && (
        <Overlay stage={editor} toolbox={toolbox} set={life.set} cellSize={picture.cellSize}>
          {children}
        </Overlay>
      )}
      {(byKeyboard || mode !== "pan") && (
        <Cursor stage={editor} outlined={byKeyboard || mode === "draw"}>
          {([x, y], pane) => mode === "stamp" && <StampPreview {...{ scene, pane, stamp, x, y }} />}
        </Cursor>
      )}
    </div>
  );
}
