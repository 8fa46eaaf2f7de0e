import binary from "virtual:simd-kernel";
import { fail } from "../errors.js";
import { CONWAY, type Rule } from "../rules/rule.js";
import type { Kernel, Wake } from "./kernel.js";

/** The kinds of rule that ./assembly/rule.ts describes. */
type Kind = "conway" | "moore" | "mooreToSeven" | "hexagonal" | "vonNeumann";

interface Exports
  extends
    Record<`${Kind}Rows`, Kernel["stepRows"]>,
    Record<`${Kind}Tiles`, (first: number, page: number, assumed: number) => void> {
  memory: WebAssembly.Memory;
  SCRATCH: WebAssembly.Global;
  storeTerms(birth: number, survival: number): void;
}

const PAGE_BYTES = 65_536;

function kindOf({ text, neighborhood, birth, survival }: Rule): Kind {
  if (text === CONWAY) return "conway";
  if (neighborhood !== "moore") return neighborhood === "hexagonal" ? "hexagonal" : "vonNeumann";
  const eightDiffers = ((birth ^ (birth >> 8)) | (survival ^ (survival >> 8))) & 1;
  return eightDiffers ? "moore" : "mooreToSeven";
}

/** Throws where WebAssembly or its SIMD is missing, or forbidden by the page. */
export function createSimdKernel(): Kernel {
  let wake: Wake | undefined;
  const queue: { wake: Wake } = { wake: (tile, changes) => wake!(tile, changes) };
  const bytes = Uint8Array.from(atob(binary), (character) => character.charCodeAt(0));
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { queue });
  const wasm = instance.exports as unknown as Exports;
  const { memory, SCRATCH } = wasm;
  let scratch = new Int32Array(0);
  let ruleText = CONWAY;
  let [stepRows, stepTiles] = [wasm.conwayRows, wasm.conwayTiles];

  return {
    reserve(words) {
      if (scratch.length >= words) return scratch;
      try {
        memory.grow(Math.ceil((SCRATCH.value + words * 4 - memory.buffer.byteLength) / PAGE_BYTES));
      } catch {
        fail("out-of-memory", "This world has outgrown the memory. `jump` needs far less.");
      }
      return (scratch = new Int32Array(memory.buffer, SCRATCH.value));
    },

    setRule(rule) {
      if (rule.text === ruleText) return;
      ruleText = rule.text;
      const kind = kindOf(rule);
      [stepRows, stepTiles] = [wasm[`${kind}Rows`], wasm[`${kind}Tiles`]];
      wasm.storeTerms(rule.birth, rule.survival);
    },

    stepRows: (from, to, stride, columns, rows) => stepRows(from, to, stride, columns, rows),

    stepTiles(first, page, assumed, callersWake) {
      wake = callersWake;
      stepTiles(first, page, assumed);
      // It would keep the caller's world alive.
      wake = undefined;
    },
  };
}
