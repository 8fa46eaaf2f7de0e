import { library, type LibraryPattern } from "react-lifeboard/patterns";

/**
 * Returns the window whose URL the visitor sees. If the story is in Storybook's iframe, that is the
 * parent window.
 */
export function addressWindow(): Window {
  try {
    return new URLSearchParams(parent.location.search).has("path") ? parent : window;
  } catch {
    // A page of another origin has embedded the story.
    return window;
  }
}

/** Returns the URL fragment, without any Storybook settings that follow it in an old link. */
export const fragment = () => addressWindow().location.hash.split("&")[0]!;

/**
 * Calls `listener` when the visitor goes back, goes forward or pastes a link. Returns a function
 * that unsubscribes.
 */
export function onAddressChange(listener: () => void): () => void {
  // `hashchange` does not fire if the rest of the URL changes too, which happens after a change of
  // theme.
  const page = addressWindow();
  page.addEventListener("popstate", listener);
  return () => page.removeEventListener("popstate", listener);
}

export const fragmentFor = ({ name }: LibraryPattern) => `#pattern=${name}`;

/** Returns the library pattern that the URL names, if any. */
export const linkedPattern = () => library.find((pattern) => fragmentFor(pattern) === fragment());

/** Returns the URL of a story, relative to the iframe of another story. */
export const storyAddress = (id: string) => `./?path=/story/${id}`;
