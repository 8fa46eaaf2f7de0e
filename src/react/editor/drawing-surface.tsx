import { memo, useRef } from "react";
import { RADIUS } from "../../view/theme.js";
import type { LookProps } from "../board/look.js";
import { Picture } from "../board/picture.js";
import type { Renderer } from "../board/use-renderer.js";
import type { Naming } from "../split-naming.js";
import { tint } from "../styles.js";
import { cursorKeys, handleKey } from "./keys.js";
import { Overlay } from "./overlay.js";
import type { Editor } from "./use-editor.js";
import { usePointers } from "./use-pointers.js";

interface DrawingSurfaceProps extends Renderer, Pick<LookProps, "cellSize"> {
  editor: Editor;
  naming: Naming;
  offScreen: boolean;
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

/** A moving cursor does not draw the board again. */
const StillPicture = memo(Picture);

export function DrawingSurface({ editor, naming, ...picture }: DrawingSurfaceProps) {
  const { life, labels, scene, mode } = editor;
  const surfaceRef = useRef<HTMLDivElement>(null);
  return (
    <div
      ref={surfaceRef}
      role="application"
      tabIndex={0}
      {...naming}
      aria-description={labels.editorKeys}
      style={{ ...STYLE, cursor: POINTERS[mode] }}
      {...usePointers(editor, surfaceRef)}
      onPointerEnter={({ currentTarget }) => {
        // Left in the list of stamps, R would choose the R-pentomino and not turn the stamp.
        if (currentTarget.parentElement!.querySelector("select:focus")) {
          currentTarget.focus({ preventScroll: true });
        }
      }}
      onKeyDown={(event) => handleKey(cursorKeys, editor, event)}
      onFocus={({ currentTarget }) =>
        currentTarget.matches(":focus-visible") && editor.showCursor()
      }
      onBlur={() => editor.byKeyboard && editor.setAim(undefined)}
    >
      <StillPicture
        {...picture}
        scene={scene}
        aria-label={labels.board(life.world, life.loaded?.name)}
      />
      <Overlay editor={editor} />
    </div>
  );
}
