/**
 * Merges a user's labels with the defaults. A label that is `null` or `undefined` keeps its
 * default.
 */
export function resolveLabels<Labels extends object>(
  defaults: Labels,
  overrides?: Partial<Labels>,
): Labels {
  if (!overrides) return defaults;
  const given = Object.entries(overrides).filter(([, label]) => label != null);
  return { ...defaults, ...Object.fromEntries(given) };
}
