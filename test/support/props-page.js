// The manual's page of props, written from the components' types and their comments.
import { format, resolveConfig } from "prettier";
import ts from "typescript";
import { isOurs, programOf } from "./exported-types.js";

const HEAD = `import { Meta } from "@storybook/addon-docs/blocks";

<Meta title="Reference/Props" />

# Props

A prop in bold is required. All components but a board's children also take \`className\`, \`style\` and the other attributes of their root element. All of those but \`LifeFigure\` take a \`ref\`.
`;

const FIRST = [
  "LifeBoard",
  "LifeFigure",
  "LifeBackground",
  "LifeEditor",
  "LifeControls",
  "PatternPicker",
];
const CHILDREN = ["Highlight", "NeighborCounts", "PanZoom", "Description", "Brush"];
const rankOf = (name) =>
  FIRST.includes(name)
    ? FIRST.indexOf(name)
    : CHILDREN.includes(name)
      ? 20 + CHILDREN.indexOf(name)
      : 10;

const inCell = (text) => text.replace(/\s+/g, " ").replaceAll("|", "\\|");

/** The strings of a type that has only a few, which say more than its name. */
function choicesOf(type) {
  const { types } = type.getNonNullableType();
  if (types?.every((each) => each.isStringLiteral()))
    return types.map(({ value }) => `"${value}"`).join(" | ");
}

const LEADING = ["life", "pattern", "rule", "edges", "width", "height", "margin", "speed"];
const placeOf = ({ name }) => (LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length);

function propsOf(checker, type) {
  const rows = new Map();
  for (const prop of (type.isUnion() ? type.types : [type]).flatMap((part) =>
    part.getProperties(),
  )) {
    const written = prop.declarations?.[0]?.type?.getText();
    if (
      !isOurs(prop) ||
      !written ||
      ["undefined", "never"].includes(written) ||
      rows.has(prop.name)
    )
      continue;
    rows.set(prop.name, {
      name: prop.name,
      required: !(type.getProperty(prop.name).flags & ts.SymbolFlags.Optional),
      type: inCell(choicesOf(checker.getTypeOfSymbol(prop)) ?? written),
      meaning: inCell(ts.displayPartsToString(prop.getDocumentationComment(checker))),
    });
  }
  return [...rows.values()].sort((a, b) => placeOf(a) - placeOf(b));
}

export async function writePropsPage(path) {
  const program = programOf(["src/index.ts"]);
  const checker = program.getTypeChecker();
  const components = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile("src/index.ts")))
    .filter(({ name }) => name.endsWith("Props"))
    .map((symbol) => [
      symbol.name.slice(0, -5),
      checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol)),
    ])
    .sort(([a], [b]) => rankOf(a) - rankOf(b));

  const told = new Set();
  const sections = components.map(([name, type]) => {
    const [rows, again] = [[], []];
    for (const { name, required, type: written, meaning } of propsOf(checker, type)) {
      const shown = required ? `**\`${name}\`**` : `\`${name}\``;
      if (told.has(name + meaning)) again.push(shown);
      else rows.push(`| ${shown} | \`${written}\` | ${meaning} |`);
      told.add(name + meaning);
    }
    const table = rows.length
      ? ["| Prop | Type | Meaning |", "| - | - | - |", ...rows].join("\n")
      : "";
    return [`## ${name}`, table, again.length ? `As above: ${again.join(", ")}.` : ""].join("\n\n");
  });
  return format([HEAD, ...sections].join("\n\n"), {
    ...(await resolveConfig(path)),
    filepath: path,
  });
}
