import { searchPatterns } from "react-lifeboard/core";
import { library, type LibraryPattern } from "react-lifeboard/patterns";
import { HEADINGS, PATTERNS_BY_KIND } from "../support/kinds";

/** For each filter's name, a function that returns the values under which a pattern is found. */
const FILTERS: Record<string, (pattern: LibraryPattern) => (string | number | undefined)[]> = {
  Kind: ({ kind }) => [HEADINGS[kind]],
  Period: ({ period }) => [period],
  Speed: ({ speed }) => [speed],
  Rule: ({ rule = "B3/S23" }) => [rule],
  Discoverer: ({ discoverer }) => discoverer?.split(" and ") ?? [],
  Year: ({ year }) => [year],
};

const ORDERS: Record<string, (pattern: LibraryPattern) => number | undefined> = {
  size: ({ population }) => population,
  period: ({ period, kind }) => period ?? (kind === "still-life" ? 1 : undefined),
  year: ({ year }) => year,
};

/** The state of the form: `search`, `order`, and the selected value of each filter by its name. */
export type Query = Partial<Record<string, string>>;

export function findPatterns({ search = "", order = "", ...chosen }: Query): LibraryPattern[] {
  const matchesFilters = (pattern: LibraryPattern) =>
    Object.entries(chosen).every(
      ([name, value]) => !value || FILTERS[name]!(pattern).map(String).includes(value),
    );
  const found = searchPatterns(PATTERNS_BY_KIND, search).filter(matchesFilters);
  const rank = (pattern: LibraryPattern) => ORDERS[order]?.(pattern) ?? Number.MAX_VALUE;
  return found.sort((a, b) => rank(a) - rank(b));
}

const OPTIONS = Object.entries(FILTERS).map(([name, valuesOf]) => {
  const values = new Set(
    library.flatMap(valuesOf).flatMap((value) => (value ? String(value) : [])),
  );
  return { name, values: [...values].sort((a, b) => a.localeCompare(b, "en", { numeric: true })) };
});

export function Filters({ query, onChange }: { query: Query; onChange(query: Query): void }) {
  const field = (name: string) => ({
    className: "field",
    value: query[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) =>
      onChange({ ...query, [name]: target.value }),
  });
  return (
    <div role="search" className="filters">
      <input
        type="search"
        aria-label="Search"
        placeholder="Try Gosper, lwss, c/4d or p>20"
        {...field("search")}
      />
      <select aria-label="Order" {...field("order")}>
        <option value="">By kind</option>
        {Object.keys(ORDERS).map((order) => (
          <option key={order} value={order}>
            By {order}
          </option>
        ))}
      </select>
      {OPTIONS.map(({ name, values }) => (
        <select key={name} aria-label={name} data-set={!!query[name] || undefined} {...field(name)}>
          <option value="">{name}</option>
          {values.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </select>
      ))}
    </div>
  );
}
