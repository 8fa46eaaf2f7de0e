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

export const fragmentFor = ({ name }: LibraryPattern) => `#pattern=${name}`;

/** The pattern of the library that the present address names, if any. */
export const linkedPattern = () => library.find((pattern) => fragmentFor(pattern) === fragment());

/** The address of a story, from within the frame of another. */
export const storyAddress = (id: string) => `./?path=/story/${id}`;
