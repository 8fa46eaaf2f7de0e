const SIZES = ["width", "height", "cellSize"];

/** What a control holds when it has been emptied, or newly set: "", a size of 0, or `{}`. */
const isBlank = (name: string, value: unknown) =>
  value === "" ||
  value === null ||
  Number.isNaN(value) ||
  (value === 0 && SIZES.includes(name)) ||
  JSON.stringify(value) === "{}";

/** A blank control counts as one that is not set. */
export const withoutBlanks = <Args extends object>(args: Args) =>
  Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, isBlank(name, value) ? undefined : value]),
  ) as Args;
