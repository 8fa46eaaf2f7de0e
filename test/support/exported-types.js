import ts from "typescript";

export const isOurs = (symbol) =>
  symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes("node_modules"));

/** A type's own property names, or the strings of a union. Actions are known by their `type`. */
function membersOf(checker, type) {
  if (type.isUnion()) return type.types.flatMap((part) => membersOf(checker, part));
  if (type.isStringLiteral()) return [type.value];
  const tag = type.getProperty("type");
  if (tag && isOurs(tag)) return membersOf(checker, checker.getTypeOfSymbol(tag));
  return type
    .getProperties()
    .filter(isOurs)
    .map(({ name }) => name);
}

export function programOf(entries) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  return ts.createProgram(entries, ts.parseJsonConfigFileContent(config, ts.sys, ".").options);
}

/** For each entry file, the types that it exports, with their members. */
export function exportedTypes(entries) {
  const program = programOf(entries);
  const checker = program.getTypeChecker();
  const typesOf = (entry) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
      .map((symbol) => checker.getAliasedSymbol(symbol))
      .filter(({ flags }) => flags & ts.SymbolFlags.Type)
      .map((symbol) => [
        symbol.name,
        [...new Set(membersOf(checker, checker.getDeclaredTypeOfSymbol(symbol)))].sort(),
      ]);
  return Object.fromEntries(entries.map((entry) => [entry, Object.fromEntries(typesOf(entry))]));
}
