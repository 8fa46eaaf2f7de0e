import binary from "virtual:assembly/index";
import { CONWAY, type Rule } from "../rules/rule.js";
import { ageFrom, type Age } from "./age.js";
import type { Kernel, Wake } from "./kernel.js";
import { bytesOfBase64, instantiate, scratchIn } from "./webassembly.js";

/** The kinds of rule that ./assembly/rule.ts describes. */
type Kind = "conway" | "moore" | "mooreToSeven" | "hexagonal" | "vonNeumann";

interface Exports
  extends
    Record<`${Kind}Rows`, Kernel["stepRows"]>,
    Record<`${Kind}Tiles`, (first: number, page: number, assumed: number) => void> {
  age: Age;
  memory: WebAssembly.Memory;
  SCRATCH: WebAssembly.Global;
  storeTerms(birth: number, survival: number): void;
}

function kindOf({ text, neighborhood, birth, survival }: Rule): Kind {
  if (text === CONWAY) return "conway";
  if (neighborhood !== "moore") return neighborhood === "hexagonal" ? "hexagonal" : "vonNeumann";
  const eightDiffers = ((birth ^ (birth >> 8)) | (survival ^ (survival >> 8))) & 1;
  return eightDiffers ? "moore" : "mooreToSeven";
}

/** Creates the SIMD kernel. Throws if WebAssembly SIMD is unavailable or the page forbids it. */
export function createSimdKernel(): Kernel {
  let wake: Wake | undefined;
  const queue: { wake: Wake } = { wake: (tile, changes) => wake!(tile, changes) };
  const wasm = instantiate(bytesOfBase64(binary), { queue }) as unknown as Exports;
  const scratch = wasm.SCRATCH.value as number;
  let ruleText = CONWAY;
  let [stepRows, stepTiles] = [wasm.conwayRows, wasm.conwayTiles];

  return {
    ...scratchIn(wasm.memory, scratch),
    age: ageFrom(scratch / 4, wasm.age),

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
      // Keeping the callback would stop the caller's world from being garbage-collected.
      wake = undefined;
    },
  };
}
