// Bits as URL-safe text, six to a character, with the first in the highest place.
import { fail } from "../errors.js";
import { TextBuilder } from "./text-builder.js";
import { checkTextLength } from "./text.js";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MAX_NUMBER = 53;

/** How many bits a whole number takes. */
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

  /** Any whole number from 0: its length in unary, then its bits after the leading one. */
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

  /** A reader that goes on from the same place by itself. */
  copy(): BitReader {
    return Object.assign(new BitReader(this.text), this);
  }

  bit(): number {
    if (!this.pendingCount) {
      const character = this.text[this.next++] ?? fail("invalid-link", "It ends too soon.");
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
      if (++length > MAX_NUMBER) fail("invalid-link", "It holds a number beyond 2^53.");
    }
    return length && 2 ** (length - 1) + this.bits(length - 1);
  }

  signed(): number {
    const size = this.number();
    return size && this.bit() ? -size : size;
  }
}
