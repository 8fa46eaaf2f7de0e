import ts from "typescript";

const ENTRIES = ["src/index.ts", "src/core/index.ts", "src/library/index.ts"];

export const isOurs = (symbol) =>
  symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes("node_modules"));

/** The keys of a `Record` have no declaration, and symbol keys start with "__@". */
const isPublic = (member) =>
  (isOurs(member) ?? true) &&
  !member.name.startsWith("__@") &&
  !member.getJsDocTags().some(({ name }) => name === "internal");

const alternativesOf = (type) => (type.isUnion() ? type.types : [type]);

export function programOf(entries) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: entries }, ts.sys, ".");
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  // Most of the text of the DOM's and React's types is comments, which no test reads.
  host.getSourceFile = (path, settings) =>
    getSourceFile(
      path,
      path.includes("node_modules")
        ? { ...settings, jsDocParsingMode: ts.JSDocParsingMode.ParseNone }
        : settings,
    );
  return ts.createProgram(entries, { ...options, types: [] }, host);
}

/**
 * The public types as lines such as `World.step(0)?: number`, one for each alternative of each
 * member, parameter and result. A "?" marks what may be undefined. A new member or alternative adds
 * lines, and a changed type removes some. The names of internal types appear nowhere.
 */
export function describeExports() {
  const program = programOf(ENTRIES);
  const checker = program.getTypeChecker();
  const symbols = ENTRIES.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  ).map((symbol) => [
    symbol.name,
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
  ]);
  const isType = (symbol) => symbol.flags & ts.SymbolFlags.Type;
  const typeOf = (symbol) =>
    isType(symbol) ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
  const publicNames = new Map(
    symbols.filter(([, symbol]) => isType(symbol)).map(([name, symbol]) => [typeOf(symbol), name]),
  );

  function describe(path, type, ancestors) {
    const parts = alternativesOf(type);
    const defined = parts.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
    if (defined.length < parts.length) path += "?";
    // A public union that is used whole is named, so that its alternatives are listed only once.
    const named = [...publicNames.keys()].filter(
      (each) => ancestors.length && alternativesOf(each).every((part) => defined.includes(part)),
    );
    const isNamed = (part) => named.some((each) => alternativesOf(each).includes(part));
    return [
      ...named.map((each) => `${path}: ${publicNames.get(each)}`),
      ...defined
        .filter((part) => !isNamed(part) && !ancestors.includes(part))
        .flatMap((part) => describePart(path, part, [...ancestors, part])),
    ];
  }

  function describePart(path, type, ancestors) {
    const inner = (suffix, each) => describe(path + suffix, each, ancestors);
    const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
    if (!isObject) return [`${path}: ${checker.typeToString(type)}`];

    const typeArguments =
      type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : [];
    if (checker.isTupleType(type))
      return typeArguments.flatMap((each, at) => inner(`[${at}]`, each));
    if (checker.isArrayType(type)) return inner("[]", typeArguments[0]);
    const { symbol } = type;
    if (symbol && isType(symbol) && !symbol.name.startsWith("__") && !isOurs(symbol))
      return [
        `${path}: ${symbol.name}`,
        ...typeArguments.slice(0, 1).flatMap((each) => inner("<>", each)),
      ];

    // Actions are told apart by their `type`.
    const tag = type.getProperty("type");
    const tags = tag
      ? alternativesOf(checker.getTypeOfSymbol(tag)).filter((each) => each.isStringLiteral())
      : [];
    const prefixes = tags.length ? tags.map(({ value }) => `[${value}]`) : [""];
    const members = type
      .getProperties()
      .filter((member) => isPublic(member) && !(tags.length && member === tag));
    return [
      ...tags.map(({ value }) => `${path}.type: "${value}"`),
      ...type
        .getCallSignatures()
        .flatMap((signature) => [
          ...signature.parameters.flatMap((each, at) =>
            inner(`(${at})`, checker.getTypeOfSymbol(each)),
          ),
          ...inner("()", signature.getReturnType()),
        ]),
      ...prefixes
        .flatMap((prefix) => members.map((member) => [`${prefix}.${member.name}`, member]))
        .flatMap(([suffix, member]) => inner(suffix, checker.getTypeOfSymbol(member))),
    ];
  }

  const lines = symbols.flatMap(([name, symbol]) =>
    // With an ancestor, a value whose type is public is described by that name.
    describe(name, typeOf(symbol), isType(symbol) ? [] : [null]),
  );
  return [...new Set(lines)].sort();
}
