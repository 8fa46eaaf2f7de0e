// Starts an instance of ./assembly, as WebAssembly or else as JavaScript.
import instantiateJavaScript from "virtual:assembly-js/hashlife";
import binary from "virtual:assembly/hashlife";
import { tryWebAssembly } from "../../kernel/choose-kernel.js";
import { bytesOfBase64 } from "../../kernel/webassembly.js";

type Pass = (start: number, end: number) => void;

/** The exports of ./assembly/index.ts, which documents them. */
export interface Native {
  readonly memory: Pick<WebAssembly.Memory, "buffer" | "grow">;
  getSize(): number;
  setSize(records: number): void;
  setTable(start: number, slots: number): void;
  indexRecords(start: number, end: number): number;
  join(nw: number, ne: number, sw: number, se: number): number;
  leaf(): number;
  loadSquare(nw: number, ne: number, sw: number, se: number): void;
  cutLeaf(x: number, y: number): number;
  step(
    root: number,
    level: number,
    low: number,
    high: number,
    isConway: boolean,
    tasks: number,
    maxSize: number,
  ): number;
  getProgress(): number;
  raiseHeld(root: number): void;
  raiseResults: Pass;
  raiseQuarters: Pass;
  renumber(start: number, end: number, minPriority: number, next: number): number;
  compact: Pass;
  newNumberOf(node: number): number;
}

let compiled: WebAssembly.Module | undefined;

export function createNative(stepRows: (generations: number) => void): Native {
  const imports = { square: { stepRows } };
  const exports = tryWebAssembly(() => {
    compiled ??= new WebAssembly.Module(bytesOfBase64(binary));
    return new WebAssembly.Instance(compiled, imports).exports;
  });
  return (exports ?? instantiateJavaScript(imports)) as unknown as Native;
}
