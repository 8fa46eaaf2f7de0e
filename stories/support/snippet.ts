// Source to paste, written from a story's present args.
import type { Pattern } from "react-lifeboard/core";
import { partArgs, type BoardArgs } from "./board-args";

const given = (values: object) =>
  Object.entries(values).filter(([, value]) => value !== undefined && typeof value !== "function");

// The only Pattern objects in the stories are soups.
const isSoup = (value: unknown): value is Pattern =>
  typeof value === "object" && !!value && "encoded" in value;

function expression(value: unknown): string {
  if (!isSoup(value)) return JSON.stringify(value);
  const { width, height, population } = value;
  return `soup({ width: ${width}, height: ${height}, density: ${(population / width / height).toFixed(2)} })`;
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  return typeof value === "string" && !/["\n]/.test(value)
    ? `${name}="${value}"`
    : `${name}={${expression(value)}}`;
}

export const attributesOf = (props: object) =>
  given(props)
    .map((entry) => ` ${attribute(entry)}`)
    .join("");

const importsFor = (names: string, boards: readonly BoardArgs[]) =>
  `import { ${names} } from "react-lifeboard";\n` +
  (boards.some(({ pattern }) => isSoup(pattern))
    ? `import { soup } from "react-lifeboard/core";\n`
    : "");

export function embedSnippet(...boards: BoardArgs[]): string {
  const lines = boards.map((args) => `<LifeBoard${attributesOf(args)} />;`);
  return `${importsFor("LifeBoard", boards)}\n${lines.join("\n")}`;
}

export function playerSnippet(args: BoardArgs): string {
  const { options, look } = partArgs(args);
  const fields = given({ ...options, autoPlay: true }).map(
    ([name, value]) => `${name}: ${expression(value)}`,
  );
  return `${importsFor("GenerationCounter, LifeBoard, LifeControls, useLife", [args])}
export function Example() {
  const life = useLife({ ${fields.join(", ")} });
  return (
    <>
      <LifeBoard life={life}${attributesOf(look)} />
      <LifeControls life={life} controls={["play", "step", "reset", "speed"]} />
      <GenerationCounter life={life} showPopulation />
    </>
  );
}`;
}

/** The parameters that give a story its description and its source. */
export function explain(story: string, source?: string | ((args: BoardArgs) => string)) {
  const transform = (_: string, { args }: { args: BoardArgs }) =>
    typeof source === "string" ? source : source!(args);
  return {
    // Source that is fixed text follows no args.
    controls: { disable: typeof source === "string" },
    docs: { description: { story }, ...(source && { source: { transform, language: "tsx" } }) },
  };
}
