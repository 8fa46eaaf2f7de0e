/**
 * Merges a user's labels with the defaults. A label that is `null` or `undefined` keeps its
 * default. Plain text is accepted in place of a function.
 */
export function resolveLabels<Labels extends object>(
  defaults: Labels,
  overrides?: Partial<Labels>,
): Labels {
  if (!overrides) return defaults;
  const labels = { ...defaults } as Record<string, unknown>;
  for (const [name, label] of Object.entries(overrides) as [string, string | null][]) {
    const isText = typeof labels[name] === "function" && typeof label !== "function";
    if (label != null) labels[name] = isText ? () => String(label) : label;
  }
  return labels as Labels;
}
