import { useEffect, useState } from "react";
import type { LibraryPattern } from "react-lifeboard/patterns";
import { fragmentFor } from "../support/address";
import { readSession, writeSession } from "../support/session";
import type { Query } from "./filters";

const QUERY_KEY = "gallery-query";

/** The search and filters. They are kept for a return from another page, such as the Playground. */
export function useQuery() {
  const [query, setQuery] = useState(() => readSession<Query>(QUERY_KEY) ?? {});
  useEffect(() => writeSession(QUERY_KEY, query), [query]);
  return [query, setQuery] as const;
}

/** Gives the focus to the card of the pattern that a dialog began with, however that dialog is closed. */
export function useFocusOnClose(opened: LibraryPattern | undefined): void {
  const [first, setFirst] = useState(opened);
  if (!opened !== !first) setFirst(opened);
  useEffect(() => {
    if (!first) return;
    return () =>
      document
        .querySelector<HTMLElement>(`.gallery li > a[href$="${fragmentFor(first)}"]`)
        ?.focus();
  }, [first]);
}
