import { library, type LibraryPattern } from "react-lifeboard/patterns";

/** The window whose address people see: Storybook's manager if the story is inside it. */
export function addressWindow(): Window {
  try {
    return new URLSearchParams(parent.location.search).has("path") ? parent : window;
  } catch {
    // A page of another origin has embedded the story.
    return window;
  }
}

/** The present address's fragment, without any settings that follow it in an old link. */
export const fragment = () => addressWindow().location.hash.split("&")[0]!;

/** Calls a listener when a person goes back, goes forward or pastes a link. Returns the function that stops this. */
export function onAddressChange(listener: () => void): () => void {
  // `hashchange` is not sent if the rest of the address differs too, as it does after a change of theme.
  const page = addressWindow();
  page.addEventListener("popstate", listener);
  return () => page.removeEventListener("popstate", listener);
}

export const fragmentFor = ({ name }: LibraryPattern) => `#pattern=${name}`;

/** The pattern of the library that the present address names, if any. */
export const linkedPattern = () => library.find((pattern) => fragmentFor(pattern) === fragment());

/** The address of a story, from within the frame of another. */
export const storyAddress = (id: string) => `./?path=/story/${id}`;
