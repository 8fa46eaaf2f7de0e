import { useMemo, useState } from "react";
import { placeOf } from "../../core/live-cells.js";
import type { World } from "../../core/world/world.js";
import type { Selection } from "../../view/editing/selection.js";
import type { GridPosition } from "../../view/interaction/positions.js";

/** A rectangle that is being drawn, by its two corners. */
export type DraftRect = readonly [from: GridPosition, to: GridPosition];

/** The selection, and the world as it looks with that lifted from it. Any change of the game puts it back. */
export function useSelection(world: World) {
  const [held, setHeld] = useState<{ selection: Selection; world?: World }>();
  const [draft, setDraft] = useState<DraftRect>();
  // It belongs to the world of the render that follows, since it may come together with an edit.
  if (held && held.world !== world) setHeld(held.world ? undefined : { ...held, world });
  const selection = held && (held.world ?? world) === world ? held.selection : undefined;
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
