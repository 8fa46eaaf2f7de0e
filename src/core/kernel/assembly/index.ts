// The AssemblyScript implementation of the kernel in ../kernel.ts, which steps 128 cells per
// operation. Each kind of rule has its own functions. If one function branched on the kind, the
// optimizer would merge the loops and test the kind inside them.
import { sweepQueue } from "./queue";
import { CONWAY, HEXAGONAL, MOORE, MOORE_TO_SEVEN, VON_NEUMANN } from "./rule";
import { sweepRows } from "./strip";

export { age } from "./age";
export { SCRATCH } from "./memory";
export { storeTerms } from "./rule";

export function conwayRows(from: u32, to: u32, stride: u32, columns: u32, rows: u32): void {
  inline.always(sweepRows(CONWAY, from, to, stride, columns, rows));
}

export function conwayTiles(first: u32, page: u32, assumed: i32): void {
  inline.always(sweepQueue(CONWAY, first, page, assumed));
}

export function mooreRows(from: u32, to: u32, stride: u32, columns: u32, rows: u32): void {
  inline.always(sweepRows(MOORE, from, to, stride, columns, rows));
}

export function mooreTiles(first: u32, page: u32, assumed: i32): void {
  inline.always(sweepQueue(MOORE, first, page, assumed));
}

export function mooreToSevenRows(from: u32, to: u32, stride: u32, columns: u32, rows: u32): void {
  inline.always(sweepRows(MOORE_TO_SEVEN, from, to, stride, columns, rows));
}

export function mooreToSevenTiles(first: u32, page: u32, assumed: i32): void {
  inline.always(sweepQueue(MOORE_TO_SEVEN, first, page, assumed));
}

export function hexagonalRows(from: u32, to: u32, stride: u32, columns: u32, rows: u32): void {
  inline.always(sweepRows(HEXAGONAL, from, to, stride, columns, rows));
}

export function hexagonalTiles(first: u32, page: u32, assumed: i32): void {
  inline.always(sweepQueue(HEXAGONAL, first, page, assumed));
}

export function vonNeumannRows(from: u32, to: u32, stride: u32, columns: u32, rows: u32): void {
  inline.always(sweepRows(VON_NEUMANN, from, to, stride, columns, rows));
}

export function vonNeumannTiles(first: u32, page: u32, assumed: i32): void {
  inline.always(sweepQueue(VON_NEUMANN, first, page, assumed));
}
