// Writes GIF89a files with one global palette of 32 colors.
import type { Size } from "../../core/rect.js";
import { COPY_COST, forRange, type Task } from "../../core/task.js";

const INDEX_BITS = 5;
const [CLEAR, END] = [2 ** INDEX_BITS, 2 ** INDEX_BITS + 1];
const MAX_CODES = 4096;

const word = (value: number) => [value & 255, value >> 8];
const ascii = (text: string) => Array.from(text, (letter) => letter.charCodeAt(0));

/** Returns the header of a GIF that loops forever. Each palette entry is red, green and blue. */
export function gifHeader(
  { width, height }: Size,
  palette: readonly ArrayLike<number>[],
): Uint8Array<ArrayBuffer> {
  const colors = Array.from(
    { length: 3 * CLEAR },
    (_, at) => palette[Math.floor(at / 3)]?.[at % 3] ?? 0,
  );
  const screen = [...word(width), ...word(height), 0xf0 | (INDEX_BITS - 1), 0, 0];
  const looping = [0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, 0, 0, 0];
  return Uint8Array.from([...ascii("GIF89a"), ...screen, ...colors, ...looping]);
}

export const GIF_END = Uint8Array.of(0x3b);

/**
 * Returns one frame, which is erased before the next is drawn. With `clearGround`, index 0 is
 * transparent.
 */
export function* gifFrame(
  { width, height }: Size,
  pixels: Uint8Array,
  hundredths: number,
  clearGround: boolean,
): Task<Uint8Array<ArrayBuffer>> {
  const control = [0x21, 0xf9, 4, 0b1000 | +clearGround, ...word(hundredths), 0, 0];
  const bytes = [...control, 0x2c, 0, 0, 0, 0, ...word(width), ...word(height), 0, INDEX_BITS];
  const data = yield* compress(pixels);
  for (let at = 0; at < data.length; at += 255) {
    const block = data.slice(at, at + 255);
    bytes.push(block.length, ...block);
  }
  bytes.push(0);
  return Uint8Array.from(bytes);
}

/** Compresses pixels with LZW. Codes grow to 12 bits, and then the code table is reset. */
function* compress(pixels: Uint8Array): Task<number[]> {
  const bytes: number[] = [];
  /**
   * The code table. It maps a string's code and a palette index to the code of the extended string.
   */
  const longer = new Uint16Array(MAX_CODES * CLEAR);
  let [buffer, bufferedBits, nextCode, code] = [0, 0, END + 1, pixels[0]!];
  function put(value: number) {
    buffer |= value << bufferedBits;
    for (
      bufferedBits += 32 - Math.clz32(nextCode - 1);
      bufferedBits >= 8;
      bufferedBits -= 8, buffer >>>= 8
    )
      bytes.push(buffer & 255);
  }

  put(CLEAR);
  yield* forRange(pixels.length - 1, COPY_COST, (at) => {
    const index = pixels[at + 1]!;
    const key = code * CLEAR + index;
    if (longer[key]) return void (code = longer[key]);
    put(code);
    code = index;
    if (nextCode < MAX_CODES) longer[key] = nextCode++;
    else {
      put(CLEAR);
      longer.fill(0);
      nextCode = END + 1;
    }
  });
  put(code);
  nextCode = Math.min(nextCode + 1, MAX_CODES);
  put(END);
  return bufferedBits ? [...bytes, buffer] : bytes;
}
