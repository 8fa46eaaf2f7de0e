import type { CreateElement } from "../scene.js";

/** Returns an element as SVG markup, with one line for each tag. */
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

/** Converts React's attribute names, such as `strokeWidth`, to SVG's, such as `stroke-width`. */
const toSvgName = (name: string) =>
  name.replace(
    /^(stroke|fill)(\w+)/,
    (_, paint: string, part: string) => `${paint}-${part.toLowerCase()}`,
  );
