// Helpers that the WebAssembly kernels share.
import { fail } from "../errors.js";
import type { Scratch } from "./kernel.js";

const PAGE_BYTES = 65_536;

/** Returns a module's exports. Throws if WebAssembly SIMD is unavailable or the page forbids it. */
export const instantiate = (bytes: Uint8Array<ArrayBuffer>, imports?: WebAssembly.Imports) =>
  new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;

export const bytesOfBase64 = (text: string) =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** The number of words by which the last vector of a row may extend past the row. */
const OVERHANG = 4;

/** Returns a scratch memory that begins at byte `start` of a module's memory. */
export function scratchIn(memory: WebAssembly.Memory, start: number): Scratch {
  let scratch = new Int32Array(0);
  return {
    reserve(words) {
      if (scratch.length >= words) return scratch;
      try {
        const missing = start + 4 * (words + OVERHANG) - memory.buffer.byteLength;
        memory.grow(Math.max(0, Math.ceil(missing / PAGE_BYTES)));
      } catch {
        fail(
          "out-of-memory",
          "There is not enough memory to step this world. Use `jump`, which needs far less.",
        );
      }
      return (scratch = new Int32Array(memory.buffer, start).subarray(0, -OVERHANG));
    },
  };
}
