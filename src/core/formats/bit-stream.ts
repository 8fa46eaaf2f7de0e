// Encodes bits as URL-safe text. Each character holds six bits, with the first in the highest
// place.
import { fail } from "../errors.js";
import { TextBuilder } from "./text-builder.js";
import { checkTextLength } from "./text.js";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MAX_NUMBER = 53;

/** Returns the number of bits that a whole number needs. */
export const bitLength = (value: number) => (value ? value.toString(2).length : 0);

export class BitWriter {
  private readonly text = new TextBuilder();
  private pending = 0;
  private pendingCount = 0;

  bit(bit: number | boolean): void {
    this.pending = this.pending * 2 + Number(bit);
    if (++this.pendingCount < 6) return;
    this.text.add(ALPHABET[this.pending]!);
    checkTextLength(this.text.length);
    this.pending = this.pendingCount = 0;
  }

  bits(value: number, count: number): void {
    while (count--) this.bit(Math.floor(value / 2 ** count) % 2);
  }

  /**
   * Writes a whole number of any size: its length in unary, and then its bits after the leading 1.
   */
  number(value: number): void {
    const length = bitLength(value);
    this.bits(1, length + 1);
    if (length) this.bits(value, length - 1);
  }

  signed(value: number): void {
    this.number(Math.abs(value));
    if (value) this.bit(value < 0);
  }

  finish(): string {
    while (this.pendingCount) this.bit(0);
    return this.text.finish();
  }
}

export class BitReader {
  private next = 0;
  private pending = 0;
  private pendingCount = 0;

  constructor(private readonly text: string) {}

  /** Returns an independent reader that continues from the same position. */
  copy(): BitReader {
    return Object.assign(new BitReader(this.text), this);
  }

  bit(): number {
    if (!this.pendingCount) {
      const character =
        this.text[this.next++] ?? fail("invalid-link", "It is cut short. Copy all of it again.");
      this.pending = ALPHABET.indexOf(character);
      this.pendingCount = 6;
    }
    return (this.pending >> --this.pendingCount) & 1;
  }

  bits(count: number): number {
    let value = 0;
    while (count--) value = value * 2 + this.bit();
    return value;
  }

  number(): number {
    let length = 0;
    while (!this.bit()) {
      if (++length > MAX_NUMBER)
        fail("invalid-link", "It holds a number above 2^53. Ask for a new link.");
    }
    return length && 2 ** (length - 1) + this.bits(length - 1);
  }

  signed(): number {
    const size = this.number();
    return size && this.bit() ? -size : size;
  }
}
