import { useCallback, useEffect, useState } from "react";
import type { LibraryPattern } from "react-lifeboard/patterns";
import { addressWindow, fragmentFor, linkedPattern, onAddressChange } from "../support/address";

/**
 * Holds the pattern whose dialog is open. The pattern is in the URL, so that it can be shared and
 * the Back button closes the dialog.
 */
export function useOpenPattern() {
  const [pattern, setPattern] = useState(linkedPattern);
  useEffect(() => onAddressChange(() => setPattern(linkedPattern())), []);

  const open = useCallback((next: LibraryPattern) => {
    const { history, location } = addressWindow();
    const address = location.pathname + location.search + fragmentFor(next);
    // Opening a related pattern adds no history entry, so one press of Back always closes the
    // dialog.
    if (linkedPattern()) history.replaceState(history.state, "", address);
    else history.pushState({ ...history.state, fromGallery: true }, "", address);
    setPattern(next);
  }, []);

  function close() {
    const { history, location } = addressWindow();
    if ((history.state as { fromGallery?: true } | null)?.fromGallery) history.back();
    else history.replaceState(history.state, "", location.pathname + location.search);
    setPattern(undefined);
  }
  return { pattern, open, close };
}
