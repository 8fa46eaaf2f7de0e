import type { CreateElement } from "./draw-scene.js";

/** Returns an element as the text of an SVG file, with a line for each tag. */
export const writeElement: CreateElement<string> = (tag, attributes, ...children) => {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${toSvgName(name)}="${escape(String(value))}"`)
    .join("");
  return children.length
    ? [`<${tag}${written}>`, ...children.filter(Boolean), `</${tag}>`].join("\n")
    : `<${tag}${written}/>`;
};

const escape = (text: string) => text.replace(/["&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** React writes `strokeWidth` where SVG has `stroke-width`. */
const toSvgName = (name: string) =>
  name.replace(
    /^(stroke|fill)(\w+)/,
    (_, paint: string, part: string) => `${paint}-${part.toLowerCase()}`,
  );
