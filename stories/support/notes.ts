import type { Pattern, PatternNotes } from "react-lifeboard/core";
import { library } from "react-lifeboard/patterns";

/**
 * Returns the library entry that has the pattern's name and cells. A file that only shares the name
 * does not match.
 */
export const findInLibrary = (pattern: Pattern | undefined) =>
  library.find(({ name, encoded }) => name === pattern?.name && encoded === pattern.encoded);

/**
 * Returns the name, author and comments to save with a pattern. For a library pattern, the name is
 * its title and the comment is its description.
 */
export function getNotes(pattern: Pattern): PatternNotes {
  const entry = findInLibrary(pattern);
  const { name, author, comments } = pattern;
  return entry
    ? { name: entry.title, author, comments: [entry.description] }
    : { name, author, comments };
}
