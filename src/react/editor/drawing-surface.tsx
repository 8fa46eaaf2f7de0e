import { useEffect, useRef, type ReactNode } from "react";
import type { Drag } from "../../view/stage/gestures.js";
import { RADIUS } from "../../view/theme.js";
import type { LookProps } from "../board/look.js";
import { Picture } from "../board/picture.js";
import type { Renderer } from "../board/use-renderer.js";
import { useLatest } from "../hooks/use-latest.js";
import { useServerStyle } from "../hooks/use-server-style.js";
import { dress, isRestyled, type Skin } from "../skin.js";
import type { Naming } from "../split-naming.js";
import { Overlay } from "../stage/overlay.js";
import type { Toolbox } from "../stage/toolbox.js";
import { holdingView, usePointers, type Press } from "../stage/use-pointers.js";
import { tint } from "../styles.js";
import type { Editor } from "./editor.js";
import { cursorKeys, handleKey, hoverKeys } from "./keys.js";
import { TOOLS } from "./tools/all-tools.js";

interface DrawingSurfaceProps extends Renderer, Pick<LookProps, "cellSize"> {
  editor: Editor;
  skin: Skin;
  naming: Naming;
  offScreen: boolean;
  /** Whether one finger edits. Until then it scrolls the page. */
  takesTouch: boolean;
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

export function DrawingSurface({
  editor,
  skin,
  naming,
  takesTouch,
  toolbox,
  children,
  ...picture
}: DrawingSurfaceProps) {
  const { life, labels, scene, target, byKeyboard } = editor;
  const tool = TOOLS[editor.tool];
  const surfaceRef = useRef<HTMLDivElement>(null);
  const latest = useLatest(editor);

  function startDrag(press: Press): Drag | undefined {
    const drag = tool.startDrag(() => latest.current, press);
    return (
      drag &&
      holdingView(editor.view, {
        move: drag.move,
        end(completed) {
          // Cleared at the release, since removing a message may shift the board under the pointer.
          if (!latest.current.selection) editor.report("");
          drag.end(completed);
        },
      })
    );
  }

  const carriesStamp = editor.tool === "stamp" && !!target && !byKeyboard;
  useEffect(() => {
    if (!carriesStamp) return;
    const listener = (event: KeyboardEvent) =>
      event.defaultPrevented || handleKey(hoverKeys, latest.current, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [carriesStamp, latest]);

  // These two are behaviour and not look, so a restyled surface has them too.
  const needed = {
    position: "relative",
    touchAction: takesTouch ? "none" : "pan-x pan-y",
  } as const;
  useServerStyle(surfaceRef, needed, isRestyled(skin, "surface"));
  return (
    <div
      ref={surfaceRef}
      role="application"
      tabIndex={0}
      {...naming}
      aria-description={
        life.world.states > 2 ? `${labels.editorKeys} ${labels.stateKeys}` : labels.editorKeys
      }
      {...dress(
        skin,
        "surface",
        { ...STYLE, ...needed, cursor: tool.cursor(editor) },
        { "data-tool": editor.tool },
      )}
      {...usePointers(editor, surfaceRef, { startDrag, movesView: true, takesTouch })}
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
      onBlur={() => byKeyboard && editor.setAim(undefined)}
    >
      <Picture
        {...picture}
        scene={scene}
        unstyled={skin.unstyled}
        aria-label={labels.board(life.world, life.loaded?.name)}
      />
      {children && (
        <Overlay stage={editor} toolbox={toolbox} set={life.set} cellSize={picture.cellSize}>
          {children}
        </Overlay>
      )}
      <tool.Marks editor={editor} />
    </div>
  );
}
