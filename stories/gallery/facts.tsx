/** A description list that leaves out undefined values. */
export function Facts({ facts }: { facts: Record<string, string | number | undefined> }) {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          value !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{typeof value === "number" ? value.toLocaleString("en-US") : value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
