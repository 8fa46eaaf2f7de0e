// What the WebAssembly kernels share.
import { fail } from "../errors.js";
import type { Scratch } from "./kernel.js";

const PAGE_BYTES = 65_536;

/** Throws where WebAssembly or its SIMD is missing, or forbidden by the page. */
export const instantiate = (bytes: Uint8Array<ArrayBuffer>, imports?: WebAssembly.Imports) =>
  new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;

export const bytesOfBase64 = (text: string) =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** The last vector of a row may reach so many words beyond it. */
const OVERHANG = 4;

/** The scratch memory that starts at some byte of a module's memory. */
export function scratchIn(memory: WebAssembly.Memory, start: number): Scratch {
  let scratch = new Int32Array(0);
  return {
    reserve(words) {
      if (scratch.length >= words) return scratch;
      try {
        const missing = start + 4 * (words + OVERHANG) - memory.buffer.byteLength;
        memory.grow(Math.max(0, Math.ceil(missing / PAGE_BYTES)));
      } catch {
        fail("out-of-memory", "This world has outgrown the memory. `jump` needs far less.");
      }
      return (scratch = new Int32Array(memory.buffer, start).subarray(0, -OVERHANG));
    },
  };
}
