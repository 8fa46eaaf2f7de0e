// Generates a WebAssembly module that steps rows with a decision diagram, 128 cells per operation.
import type { Diagram, Node } from "./diagram.js";

const unsigned = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >> 7)];
const sized = (bytes: number[]) => [...unsigned(bytes.length), ...bytes];
const section = (id: number, ...bytes: number[]) => [id, ...sized(bytes)];
const name = (text: string) => sized(Array.from(text, (letter) => letter.charCodeAt(0)));

const [I32, V128] = [0x7f, 0x7b];
const get = (local: number) => [0x20, ...unsigned(local)];
const set = (local: number) => [0x21, ...unsigned(local)];
/** `value` must be from -64 to 63, so that it fits in one byte. */
const constant = (value: number) => [0x41, value & 127];
const [ADD, SUBTRACT, LESS, END] = [0x6a, 0x6b, 0x49, 0x0b];
const LOOP = [0x03, 0x40];
const REPEAT_IF = [0x0d, 0];

const simd = (code: number, ...rest: number[]) => [0xfd, ...unsigned(code), ...rest];
const load = (offset: number) => simd(0x00, 2, offset);
const STORE = simd(0x0b, 2, 0);
const [NOT, AND, AND_NOT, OR, SELECT, SHIFT_LEFT, SHIFT_RIGHT] = [
  simd(0x4d),
  simd(0x4e),
  simd(0x4f),
  simd(0x50),
  simd(0x52),
  simd(0xab),
  simd(0xad),
];

/**
 * The indexes of the parameters, and then of the locals. All parameters but `ROWS` are in bytes.
 * The nine cells come before the diagram's values.
 */
const [FROM, TO, STRIDE, WIDTH, ROWS, COLUMN, AT, CELLS] = [0, 1, 2, 3, 4, 5, 6, 7];
const VALUES = CELLS + 9;

/**
 * Emits code that reads the west, middle and east cells of one row. `AT` points to the word before
 * them.
 */
function readRow(row: number): number[] {
  const [west, middle, east] = [0, 1, 2].map((column) => CELLS + 3 * row + column) as [
    number,
    number,
    number,
  ];
  return [
    [get(AT), load(4), set(middle)],
    [
      get(middle),
      constant(1),
      SHIFT_LEFT,
      get(AT),
      load(0),
      constant(31),
      SHIFT_RIGHT,
      OR,
      set(west),
    ],
    [
      get(middle),
      constant(1),
      SHIFT_RIGHT,
      get(AT),
      load(8),
      constant(31),
      SHIFT_LEFT,
      OR,
      set(east),
    ],
    [get(AT), get(STRIDE), ADD, set(AT)],
  ].flat(2);
}

/**
 * Emits code for a node. A node with a constant branch takes one operation, but a general select
 * takes three on x86.
 */
function choose({ cell, ifDead, ifAlive }: Node): number[] {
  const [by, dead, alive] = [get(CELLS + cell), get(VALUES + ifDead), get(VALUES + ifAlive)];
  if (ifDead === 0) return ifAlive === 1 ? by : [alive, by, AND].flat();
  if (ifAlive === 0) return [dead, by, AND_NOT].flat();
  if (ifAlive === 1) return [dead, by, OR].flat();
  return [alive, dead, by, SELECT].flat();
}

/**
 * Returns a module that imports `rule.memory` and exports `step(from, to, stride, width, rows)`.
 */
export function compileDiagram({ nodes, result }: Diagram): Uint8Array<ArrayBuffer> {
  const stepVector = [
    [get(FROM), get(COLUMN), ADD, get(STRIDE), SUBTRACT, constant(4), SUBTRACT, set(AT)],
    [0, 1, 2].map(readRow),
    nodes.flatMap((node, index) => [choose(node), set(VALUES + 2 + index)]),
    [get(TO), get(COLUMN), ADD, get(VALUES + result), STORE],
  ].flat(2);
  const body = [
    [2, 2, I32, unsigned(9 + 2 + nodes.length), V128],
    [get(VALUES), NOT, set(VALUES + 1)],
    [LOOP, constant(0), set(COLUMN)],
    [
      LOOP,
      stepVector,
      get(COLUMN),
      constant(16),
      ADD,
      set(COLUMN),
      get(COLUMN),
      get(WIDTH),
      LESS,
      REPEAT_IF,
      END,
    ],
    [FROM, TO].flatMap((local) => [get(local), get(STRIDE), ADD, set(local)]),
    [get(ROWS), constant(1), SUBTRACT, set(ROWS), get(ROWS), REPEAT_IF, END, END],
  ].flat(2);
  return Uint8Array.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, 1, 0x60, 5, I32, I32, I32, I32, I32, 0),
    ...section(2, 1, ...name("rule"), ...name("memory"), 2, 0, 1),
    ...section(3, 1, 0),
    ...section(7, 1, ...name("step"), 0, 0),
    ...section(10, 1, ...sized(body)),
  ]);
}
