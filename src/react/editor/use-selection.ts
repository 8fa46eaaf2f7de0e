import { useEffect, useMemo, useState, type RefObject } from "react";
import { placeOf } from "../../core/live-cells.js";
import type { World } from "../../core/world/world.js";
import { listenOnPage } from "../../view/dom/listen-on-page.js";
import type { Selection } from "../../view/editing/selection.js";
import type { GridPosition } from "../../view/interaction/positions.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { useLatest } from "../hooks/use-latest.js";
import { commitSelection } from "./selection-commands.js";
import type { Editor } from "./use-editor.js";

/** A rectangle that is being drawn, by its two corners. */
export type DraftRect = readonly [from: GridPosition, to: GridPosition];

/** The selection, and the world as it looks with that lifted from it. Any change of the game puts it back. */
export function useSelection(world: World) {
  // A selection belongs to the world of the next render, because it may come together with an edit.
  const [held, setHeld] = useDerivedState<{ selection: Selection; world?: World } | undefined>(
    undefined,
    (last) => (!last || last.world === world ? last : last.world ? undefined : { ...last, world }),
  );
  const [draft, setDraft] = useState<DraftRect>();
  const selection = held?.selection;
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
    select: (next?: Selection) => setHeld(next && { selection: next }),
  };
}

export type SelectionState = ReturnType<typeof useSelection>;

/**
 * Puts a selection down when a press or the focus goes elsewhere, as to Play, which would lose it.
 * Anything within a `role="toolbar"` may be an app's own button for it, and leaves it floating.
 */
export function useCommitOnLeave(editor: Editor, rootRef: RefObject<HTMLElement | null>): void {
  const getEditor = useLatest(editor);
  const floats = !!(editor.selection ?? editor.draft);
  useEffect(() => {
    if (!floats) return;
    function leave(event: Event) {
      const path = event.composedPath() as Element[];
      if (
        path.some((node) => node === rootRef.current || node.getAttribute?.("role") === "toolbar")
      )
        return;
      getEditor().setDraft(undefined);
      commitSelection(getEditor());
    }
    // A click, and not a press, since a finger may only be scrolling.
    return listenOnPage(rootRef.current!, ["click", "focusin"], leave, { capture: true });
  }, [floats, rootRef, getEditor]);
}
