import type { Pattern, PatternNotes } from "react-lifeboard/core";
import { library } from "react-lifeboard/patterns";

/** Returns the entry of the library that a pattern is, or is a copy of. A file with the same name is not one. */
export const findInLibrary = (pattern: Pattern | undefined) =>
  library.find(({ name, encoded }) => name === pattern?.name && encoded === pattern.encoded);

/** Returns the name, author and comments for a pattern's file. The library's come from its title and description. */
export function getNotes(pattern: Pattern): PatternNotes {
  const entry = findInLibrary(pattern);
  const { name, author, comments } = pattern;
  return entry
    ? { name: entry.title, author, comments: [entry.description] }
    : { name, author, comments };
}
