// Source to paste, written from a story's present args.
import { soup, type SoupOptions } from "react-lifeboard/core";
import { withoutBlanks } from "./blank-args";
import { partArgs, type BoardArgs } from "./board-args";

const given = (values: object) =>
  Object.entries(values).filter(([, value]) => value !== undefined && typeof value !== "function");

/** A soup that remembers the call which made it, for the Code panel. */
export const storySoup = (options: SoupOptions) => ({
  ...soup(options),
  call: `soup(${expression(options)})`,
});

const isSoup = (value: unknown): value is ReturnType<typeof storySoup> =>
  typeof value === "object" && !!value && "call" in value;

/** A value as it would be written in source. */
export function expression(value: unknown): string {
  if (isSoup(value)) return value.call;
  if (Array.isArray(value)) return `[${value.map(expression).join(", ")}]`;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  return `{ ${given(value)
    .map(([name, each]) => `${name}: ${expression(each)}`)
    .join(", ")} }`;
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  return typeof value === "string" && !/["&\n]/.test(value)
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

const example = (imports: string, lines: readonly string[]) =>
  `${imports}\nexport const Example = () => ${
    lines.length > 1 ? `(\n  <>\n    ${lines.join("\n    ")}\n  </>\n)` : lines[0]
  };`;

export const embedSnippet = (...boards: BoardArgs[]) =>
  example(
    importsFor("LifeBoard", boards),
    boards.map((args) => `<LifeBoard${attributesOf(args)} />`),
  );

/** For a component that needs nothing but its props. */
export const componentSnippet = (name: string) => (props: object) =>
  example(importsFor(name, []), [`<${name}${attributesOf(props)} />`]);

export function playerSnippet(args: BoardArgs): string {
  const { options, look } = partArgs(args);
  return `${importsFor("GenerationCounter, LifeBoard, LifeControls, useLife", [args])}
export function Example() {
  const life = useLife(${expression({ ...options, autoPlay: "visible" })});
  return (
    <>
      <LifeBoard life={life}${attributesOf(look)} />
      <LifeControls life={life} controls={["play", "step", "reset", "speed"]} />
      <GenerationCounter life={life} showPopulation />
    </>
  );
}`;
}

/** The parameters that give a story its description, and its source: fixed text, or written from its args. */
export function explain(story: string, source: string | ((args: BoardArgs) => string)) {
  if (typeof source === "string") {
    return {
      controls: { disable: true },
      docs: { description: { story }, source: { code: source, language: "tsx" } },
    };
  }
  const transform = (_: string, { args }: { args: BoardArgs }) => source(withoutBlanks(args));
  // Without `originalSource`, the Code panel shows the story's own text until it has heard of another.
  return {
    docs: {
      description: { story },
      source: { type: "dynamic", originalSource: "", transform, language: "tsx" },
    },
  };
}
