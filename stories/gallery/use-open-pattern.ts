import { useCallback, useEffect, useState } from "react";
import type { LibraryPattern } from "react-lifeboard/patterns";
import { addressWindow, fragmentFor, linkedPattern, onAddressChange } from "../support/address";

/** The pattern whose dialog is open. It is in the address, so that it can be shared and Back closes it. */
export function useOpenPattern() {
  const [pattern, setPattern] = useState(linkedPattern);
  useEffect(() => onAddressChange(() => setPattern(linkedPattern())), []);

  const open = useCallback((next: LibraryPattern) => {
    const { history, location } = addressWindow();
    const address = location.pathname + location.search + fragmentFor(next);
    // From one pattern to a related one is no step of its own, so one Back leaves the dialog.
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
