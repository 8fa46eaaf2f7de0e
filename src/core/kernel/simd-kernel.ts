import binary from "virtual:simd-kernel";
import { fail } from "../errors.js";
import { CONWAY } from "../rules/rule.js";
import type { Kernel } from "./kernel.js";

interface Exports extends Pick<Kernel, "stepRows" | "stepTile"> {
  memory: WebAssembly.Memory;
  SCRATCH: WebAssembly.Global;
  setRule(kind: number, birth: number, survival: number): void;
}

const PAGE_BYTES = 65_536;
// The numbers of ./assembly/rule.ts.
const KINDS = { conway: 0, moore: 1, hexagonal: 2, "von-neumann": 3 };

/** Throws where WebAssembly or its SIMD is missing, or forbidden by the page. */
export function createSimdKernel(): Kernel {
  const bytes = Uint8Array.from(atob(binary), (character) => character.charCodeAt(0));
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const { memory, SCRATCH, setRule, stepRows, stepTile } = instance.exports as unknown as Exports;
  let scratch = new Int32Array(0);

  return {
    stepRows,
    stepTile,
    setRule: ({ text, neighborhood, birth, survival }) =>
      setRule(KINDS[text === CONWAY ? "conway" : neighborhood], birth, survival),
    reserve(words) {
      if (scratch.length >= words) return scratch;
      try {
        memory.grow(Math.ceil((SCRATCH.value + words * 4 - memory.buffer.byteLength) / PAGE_BYTES));
      } catch {
        fail("out-of-memory", "This world has outgrown the memory. `jump` needs far less.");
      }
      return (scratch = new Int32Array(memory.buffer, SCRATCH.value));
    },
  };
}
