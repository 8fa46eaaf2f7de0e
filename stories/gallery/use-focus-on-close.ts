import { useEffect, useState } from "react";
import type { LibraryPattern } from "react-lifeboard/patterns";
import { fragmentFor } from "../support/address";

/**
 * When the dialog closes in any way, focuses the card of the first pattern that the dialog showed.
 */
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
