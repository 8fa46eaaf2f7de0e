// Source to paste, written from a story's present args.
import { compose, soup, type PatternPart, type SoupOptions } from "react-lifeboard/core";
import { withoutBlanks } from "./blank-args";
import { partArgs, type BoardArgs } from "./board-args";

const given = (values: object) =>
  Object.entries(values).filter(([, value]) => value !== undefined && typeof value !== "function");

/** A soup that remembers the call which made it, for the Code panel. */
export const storySoup = (options: SoupOptions) => ({
  ...soup(options),
  call: `soup(${expression(options)})`,
});

/** A composition that does the same. */
export const storyScene = (parts: PatternPart[]) => ({
  ...compose(parts),
  call: `compose(${expression(parts)})`,
});

function callOf(value: unknown) {
  return (value as { call?: string } | undefined)?.call;
}

/** A value as it would be written in source. */
export function expression(value: unknown): string {
  const call = callOf(value);
  if (call) return call;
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

function importsFor(names: string, boards: readonly BoardArgs[]): string {
  const makers = new Set(boards.flatMap(({ pattern }) => callOf(pattern)?.split("(")[0] ?? []));
  const core = makers.size
    ? `import { ${[...makers].join(", ")} } from "react-lifeboard/core";\n`
    : "";
  return `import { ${names} } from "react-lifeboard";\n${core}`;
}

const example = (imports: string, lines: readonly string[]) =>
  `${imports}\nexport const Example = () => ${
    lines.length > 1 ? `(\n  <>\n    ${lines.join("\n    ")}\n  </>\n)` : lines[0]
  };`;

export const embedSnippet = (...boards: BoardArgs[]) =>
  example(
    importsFor("LifeBoard", boards),
    boards.map((args) => `<LifeBoard${attributesOf(args)} />`),
  );

/** For a board with one child. */
export const embedSnippetWith = (child: string) => (args: BoardArgs) =>
  `${importsFor(["LifeBoard", /\w+/.exec(child)![0]].sort().join(", "), [args])}
export const Example = () => (
  <LifeBoard${attributesOf(args)}>
    ${child}
  </LifeBoard>
);`;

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
