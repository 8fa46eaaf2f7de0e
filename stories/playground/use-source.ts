import { useEffect, useState } from "react";
import type { Life } from "react-lifeboard";
import type { Pattern, PatternNotes, World } from "react-lifeboard/core";
import { findInLibrary, getNotes } from "../support/notes";

/** The library pattern or the file that the board's cells came from. */
export interface Source {
  notes: PatternNotes;
  /** The pattern's name in the library, if it is there. */
  entryName?: string;
}

function describeSource(loaded: Life["loaded"]): Source | undefined {
  const pattern = loaded?.options.pattern as Pattern | World | undefined;
  if (!pattern || !("encoded" in pattern)) return;
  return { notes: getNotes(pattern), entryName: findInLibrary(pattern)?.name };
}

const differsOnlyInBoard = (a: World, b: World) =>
  a.rule === b.rule && (a.edges !== b.edges || a.width !== b.width || a.height !== b.height);

/**
 * Returns where the cells came from, or undefined after an edit or a change of rule.
 *
 * @param first The source of the first world, if that world is a restored draft.
 */
export function useSource({ loaded, origin }: Life, first?: { source?: Source }) {
  // Undo and redo restore an earlier origin, so the source of each origin is remembered.
  const [known] = useState(() => new WeakMap<World, { source?: Source }>());
  const [last, setLast] = useState({
    loaded,
    origin,
    source: first ? first.source : describeSource(loaded),
  });
  useEffect(() => void known.set(last.origin, last), [known, last]);
  if (last.origin === origin) return last.source;

  const kept = differsOnlyInBoard(last.origin, origin) ? last.source : undefined;
  const { source } = known.get(origin) ?? {
    source: loaded === last.loaded ? kept : describeSource(loaded),
  };
  setLast({ loaded, origin, source });
  return source;
}
