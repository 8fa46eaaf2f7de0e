/** A component's labels: the user's where given, and else the defaults. */
export function resolveLabels<Labels extends object>(
  defaults: Labels,
  overrides?: Partial<Labels>,
): Labels {
  if (!overrides) return defaults;
  const given = Object.entries(overrides).filter(([, label]) => label != null);
  return { ...defaults, ...Object.fromEntries(given) };
}
