import { useEffect, useMemo, useState, type RefObject } from "react";
import { placeOf } from "../../core/live-cells.js";
import type { World } from "../../core/world/world.js";
import { listenOnPage } from "../../view/dom/listen-on-page.js";
import type { Selection } from "../../view/editing/selection.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { useLatest } from "../hooks/use-latest.js";
import { commitSelection } from "./selection-commands.js";
import type { DraftRect, Editor, SelectionState } from "./editor.js";

/** Keeps the editor's selection. Any change to the world cancels it. */
export function useSelection(world: World): SelectionState {
  // A new selection is tied to the world of the next render, because the command that made it may
  // also have edited the world.
  const [stored, setStored] = useDerivedState<{ selection: Selection; world?: World } | undefined>(
    undefined,
    (last) => (!last || last.world === world ? last : last.world ? undefined : { ...last, world }),
  );
  const [draft, setDraft] = useState<DraftRect>();
  const selection = stored?.selection;
  const lifted = selection?.lifted;
  const shown = useMemo(
    () => (lifted?.length ? world.set(lifted.map(placeOf), 0) : world),
    [world, lifted],
  );
  return {
    selection,
    shown,
    draft,
    setDraft,
    select: (next?: Selection) => setStored(next && { selection: next }),
  };
}

/**
 * Commits the selection when a click or the focus goes outside the editor. Otherwise a button such
 * as Play would change the world and discard it. Elements inside a `role="toolbar"` are exempt,
 * because they may be the app's own buttons for the selection.
 */
export function useCommitOnLeave(editor: Editor, rootRef: RefObject<HTMLElement | null>): void {
  const getEditor = useLatest(editor);
  const isSelecting = !!(editor.selection ?? editor.draft);
  useEffect(() => {
    if (!isSelecting || !rootRef.current) return;
    function leave(event: Event) {
      const path = event.composedPath() as Element[];
      if (
        path.some((node) => node === rootRef.current || node.getAttribute?.("role") === "toolbar")
      )
        return;
      getEditor().setDraft(undefined);
      commitSelection(getEditor());
    }
    // This listens for `click` and not `pointerdown`, because a finger may only be scrolling.
    return listenOnPage(rootRef.current, ["click", "focusin"], leave, { capture: true });
  }, [isSelecting, rootRef, getEditor]);
}
