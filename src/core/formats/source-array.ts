// Reads an array of rows from source code, in any language that writes arrays with brackets.
import type { Pattern } from "../patterns/pattern.js";
import { checkRowCount, fullness, patternOfSigns, signOf } from "./signs.js";
import { failAt } from "./text.js";

/** A comment, a string, a closing bracket, or a word with the bracket that it opens. */
const TOKEN =
  /(\/\/.*|#.*|\/\*[^]*?(?:\*\/|$))|"[^"\n]*"|'[^'\n]*'|[\]})]|[^\s,"'[\]{}()]+[[{(]?|[[{(]/g;

/** The items between a pair of brackets. */
interface List {
  readonly offset: number;
  readonly items: (string | List)[];
}

const isList = (item: string | List) => typeof item !== "string";
const isRow = (item: string | List) => isList(item) && !item.items.some(isList);
const unquoted = (word: string) => (/^["']/.test(word) ? word.slice(1, -1) : word);

/** Reads the only array of rows in some source code, and ignores the code around it. */
export function readSourceArray(text: string): Pattern | undefined {
  if (!/[[{(]/.test(text)) return;
  let found: { offset: number; rows: string[][] } | undefined;
  function consider({ offset, items }: List, isCall: boolean): void {
    const rows = rowsOf(items, isCall);
    if (!rows) return;
    if (found) failAt(text, offset, "This is a second array of rows. Give only one.");
    found = { offset, rows };
  }

  const open: List[] = [{ offset: 0, items: [] }];
  let lists = 0;
  for (const { 0: token, 1: comment, index } of text.matchAll(TOKEN)) {
    if (comment || token === "new") continue;
    if (/[[{(]$/.test(token)) {
      if (open.push({ offset: index, items: [] }) > 100) return;
    } else if ("]})".includes(token) && open.length > 1) {
      const list = open.pop()!;
      checkRowCount(lists++);
      // A call such as `Uint8Array([0, 1])` is read as its argument.
      const isWrapper = token === ")" && list.items.length === 1 && isList(list.items[0]!);
      if (!isWrapper) consider(list, token === ")");
      open.at(-1)!.items.push(isWrapper ? list.items[0]! : list);
    } else open.at(-1)!.items.push(token);
  }
  if (open.slice(1).some(({ items }) => items.some(isList))) {
    failAt(text, text.length, "The array is cut short. Copy it up to its last bracket.");
  }
  // Rows that were printed one by one have no outer brackets.
  if (!found && open.length === 1 && open[0]!.items.length > 1) consider(open[0]!, true);
  if (!found) {
    const start = text.search(/[[{]\s*([01]|true|false)[\s,]/i);
    if (start < 0) return;
    failAt(text, start, "An array must hold only rows, such as [[0, 1], [1, 1]].");
  }
  const { offset, rows } = found;
  return patternOfSigns(rows, (x, y, reason) =>
    failAt(text, offset, `In row ${y + 1}, column ${x + 1} of the array, ${reason}`),
  );
}

/**
 * Returns the signs in a list of rows, or in a list of strings that are not the arguments of a
 * call.
 */
function rowsOf(items: List["items"], isCall: boolean): string[][] | undefined {
  if (!items.length) return;
  if (items.every(isRow)) {
    return (items as List[]).map((row) => (row.items as string[]).map(unquoted).map(signOf));
  }
  if (isCall || !items.every((item) => !isList(item) && /^["']/.test(item))) return;
  const rows = (items as string[]).map((item) => [...unquoted(item)]);
  // Strings of one sign each are the cells of a single row, and ordinary words are not rows.
  if (rows.some((row) => row.length > 1 && row.every((sign) => fullness(sign) >= 0))) return rows;
}
