// Writes the "Props" section of each component's reference page from its types and doc comments.
import ts from "typescript";
import { isOurs, programOf } from "./exported-types.js";

/** The props that a component's page shows first. Components with few props have a single table. */
const COMMON_PROPS = {
  LifeBoard: ["pattern", "width", "height", "speed", "life"],
  LifeFigure: ["pattern", "animate", "startAt", "view", "highlights"],
  LifeBackground: ["text", "image", "seed", "cellSize", "interactive"],
  LifeEditor: ["life", "tools", "stamp", "cellSize", "readOnly"],
  PatternPicker: ["life", "patterns", "value", "onChange", "searchable"],
};

/** Every other prop belongs to one of these groups. Tables keep the order of these lists. */
const GROUPS = {
  Content:
    "life pattern controls maxSpeed generation population showPopulation max area cells label labelSide followFrom filter mode radius buttons loadOptions defaultValue hold repeat",
  "Rule and board": "rule edges width height margin",
  Playback: "autoPlay speed startAt loop pauseButton",
  Editing: "tool onToolChange editorRef",
  "Size and view": "cellSize cover view viewDuration camera onViewChange",
  Appearance: "cellShape cellGap grid trail colorBy cellColor color renderer",
  "Children and events": "children onCellClick onCellPointerMove onGeneration onSettled",
  Errors: "showErrors onError",
  "Text and styling": "labels locale classNames unstyled icons nonce",
};

const ORDER = Object.values(GROUPS).join(" ").split(" ");

const PATTERN_TYPE = "string | number[][] | Pattern | World";

/** Replacements for types whose source text means little to a reader of the manual. */
const PLAIN_TYPES = [
  [/^PatternName \| \(string & \{\}\) \| Rows.*|\w+Options\["pattern"\]/, PATTERN_TYPE],
  ["PatternName | (string & {})", "string"],
  [/NotInferred<Name>|(?<!\w)Name(?= \|)/g, "string"],
  ["<Name>", ""],
  ["RuleSource", "string | RuleDefinition | RuleFunction"],
  [/^View$/, 'Rect | "tight"'],
  [/^Partial<Record<(\w+), (\w+)>>$/, "{ [name in $1]?: $2 }"],
  [/^Partial<.*Labels.*>$/, "object"],
];

/** Label functions receive these types whole. The manual describes them elsewhere. */
const DOCUMENTED_TYPES = ["World", "LifeError", "CatalogueEntry", "PatternChoice"];

const code = (text) => `\`${text}\``;
/** A table cell is one line, so a Markdown list becomes HTML. */
const toCell = (text) =>
  text
    .replace(/(?:\n- .*(?:\n(?!- ).+)*)+/g, (list) => {
      const items = list.split("\n- ").slice(1);
      return `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
    })
    .replace(/\s+/g, " ")
    .replaceAll("|", "\\|");

/** Spells out a union of literals, which says more than its name. */
function listChoices(checker, type) {
  const { types } = type.getNonNullableType();
  const isLiteral = (each) => each.isStringLiteral() || each.flags & ts.TypeFlags.BooleanLiteral;
  if (!types?.every(isLiteral)) return;
  const choices = types.map((each) => checker.typeToString(each));
  return choices.join(" | ").replace("false | true", "boolean");
}

function readProps(checker, type) {
  const props = new Map();
  for (const prop of (type.isUnion() ? type.types : [type]).flatMap((part) =>
    part.getProperties(),
  )) {
    const { name } = prop;
    const written = prop.declarations?.[0]?.type?.getText();
    if (!isOurs(prop) || !written || ["undefined", "never"].includes(written) || props.has(name))
      continue;
    const description = ts.displayPartsToString(prop.getDocumentationComment(checker));
    if (!description) throw new Error(`The prop "${name}" needs a doc comment.`);
    props.set(name, {
      symbol: prop,
      isRequired: !(type.getProperty(name).flags & ts.SymbolFlags.Optional),
      type:
        listChoices(checker, checker.getTypeOfSymbol(prop)) ??
        PLAIN_TYPES.reduce((text, [from, to]) => text.replace(from, to), written),
      description: description.replace(/\{@link\s+(.+?)\s*\}/g, "`$1`"),
    });
  }
  return props;
}

function writeTable(props, names) {
  const rows = names.map((name) => {
    const { isRequired, type, description } = props.get(name);
    const cells = [code(name) + (isRequired ? " (required)" : ""), code(type), description];
    return `| ${cells.map(toCell).join(" | ")} |`;
  });
  return ["| Prop | Type | Description |", "| - | - | - |", ...rows].join("\n");
}

/** Lists the keys of the `labels` prop, with the parameters of those that are functions. */
function writeLabels(checker, labels) {
  const getType = (symbol) => checker.getTypeOfSymbol(symbol).getNonNullableType();
  function writeParameter(parameter) {
    const type = getType(parameter);
    const isRecord = type.flags & ts.TypeFlags.Object && !checker.isArrayType(type);
    if (!isRecord || DOCUMENTED_TYPES.includes(type.symbol.name)) return parameter.name;
    const keys = type.getProperties().map(({ name }) => name);
    return `{ ${keys.join(", ")} }`;
  }
  const keys = getType(labels)
    .getProperties()
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
    .map((key) => {
      const [call] = getType(key).getCallSignatures();
      return code(key.name + (call ? `(${call.parameters.map(writeParameter).join(", ")})` : ""));
    });
  return `### Label keys\n\nTo [translate the text](../accessibility.mdx#translate-the-text), give \`labels\` any of these keys: ${keys.join(", ")}.`;
}

function writeSection(checker, component, type) {
  const props = readProps(checker, type);
  const common = COMMON_PROPS[component];
  for (const name of props.keys())
    if (!ORDER.includes(name) && !common?.includes(name))
      throw new Error(`Add the prop "${name}" to GROUPS in test/support/props-page.js.`);

  const remaining = (names) => names.filter((name) => props.has(name) && !common?.includes(name));
  const groups = Object.entries(GROUPS).map(([title, names]) => [
    title,
    remaining(names.split(" ")),
  ]);
  const tables = common
    ? [["Common props", common], ...groups]
        .filter(([, names]) => names.length)
        .map(([title, names]) => `### ${title}\n\n${writeTable(props, names)}`)
    : [writeTable(props, remaining(ORDER))];
  if (props.has("labels")) tables.push(writeLabels(checker, props.get("labels").symbol));
  return tables.join("\n\n");
}

/** Returns a map from each exported component's name to the Markdown that describes its props. */
export function writePropsSections() {
  const program = programOf(["src/index.ts"]);
  const checker = program.getTypeChecker();
  return new Map(
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile("src/index.ts")))
      .filter(({ name }) => name.endsWith("Props"))
      .map((symbol) => {
        const component = symbol.name.slice(0, -"Props".length);
        const type = checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol));
        return [component, writeSection(checker, component, type)];
      }),
  );
}
