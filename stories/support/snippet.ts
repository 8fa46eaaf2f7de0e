// Generates the source code in the Code panel from a story's current args.
import { compose, soup, type PatternPart, type SoupOptions } from "react-lifeboard/core";
import { withoutBlanks } from "./blank-args";
import { splitArgs, type BoardArgs } from "./board-args";

const printableEntries = (values: object) =>
  Object.entries(values).filter(([, value]) => value !== undefined && typeof value !== "function");

/** Calls `soup`, and records the call as text for the Code panel. */
export const storySoup = (options: SoupOptions) => ({
  ...soup(options),
  call: `soup(${expression(options)})`,
});

/** Calls `compose`, and records the call as text for the Code panel. */
export const storyScene = (parts: PatternPart[]) => ({
  ...compose(parts),
  call: `compose(${expression(parts)})`,
});

function callOf(value: unknown) {
  return (value as { call?: string } | undefined)?.call;
}

/** Formats a value as JavaScript source code. */
export function expression(value: unknown): string {
  const call = callOf(value);
  if (call) return call;
  if (Array.isArray(value)) return `[${value.map(expression).join(", ")}]`;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  return `{ ${printableEntries(value)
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
  printableEntries(props)
    .map((entry) => ` ${attribute(entry)}`)
    .join("");

function importsFor(names: string, boards: readonly BoardArgs[]): string {
  const coreImports = new Set(
    boards.flatMap(({ pattern }) => callOf(pattern)?.split("(")[0] ?? []),
  );
  const core = coreImports.size
    ? `import { ${[...coreImports].join(", ")} } from "react-lifeboard/core";\n`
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

/** Returns a snippet generator for a board that has one child. */
export const embedSnippetWith = (child: string) => (args: BoardArgs) =>
  `${importsFor(["LifeBoard", /\w+/.exec(child)![0]].sort().join(", "), [args])}
export const Example = () => (
  <LifeBoard${attributesOf(args)}>
    ${child}
  </LifeBoard>
);`;

/** Returns a snippet generator for a component that needs only its props. */
export const componentSnippet = (name: string) => (props: object) =>
  example(importsFor(name, []), [`<${name}${attributesOf(props)} />`]);

export function playerSnippet(args: BoardArgs): string {
  const { options, look } = splitArgs(args);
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

/**
 * Returns the parameters that give a story its description and source code. `source` is fixed text,
 * or a function of the story's args.
 */
export function explain(story: string, source: string | ((args: BoardArgs) => string)) {
  if (typeof source === "string") {
    return {
      controls: { disable: true },
      docs: { description: { story }, source: { code: source, language: "tsx" } },
    };
  }
  const transform = (_: string, { args }: { args: BoardArgs }) => source(withoutBlanks(args));
  // Without `originalSource`, the Code panel shows the story's own source until it receives the
  // generated code.
  return {
    docs: {
      description: { story },
      source: { type: "dynamic", originalSource: "", transform, language: "tsx" },
    },
  };
}
