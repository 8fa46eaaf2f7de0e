/** A component's words: the user's where given, and else its own. */
export function wordsOf<Labels extends object>(own: Labels, given?: Partial<Labels>): Labels {
  if (!given) return own;
  return {
    ...own,
    ...Object.fromEntries(Object.entries(given).filter(([, word]) => word != null)),
  };
}
