const SIZES = ["width", "height", "cellSize"];

/** Returns whether a value is one that Storybook gives to an emptied or newly added control. */
const isBlank = (name: string, value: unknown) =>
  value === "" ||
  value === null ||
  Number.isNaN(value) ||
  (value === 0 && SIZES.includes(name)) ||
  JSON.stringify(value) === "{}";

/** Replaces the values of blank controls with undefined, so that the props get their defaults. */
export const withoutBlanks = <Args extends object>(args: Args) =>
  Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, isBlank(name, value) ? undefined : value]),
  ) as Args;
