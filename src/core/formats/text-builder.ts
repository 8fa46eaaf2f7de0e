/**
 * Builds a long string in chunks. Millions of pieces in one array, or joined with +, would fill the
 * heap.
 */
export class TextBuilder {
  length = 0;
  private readonly chunks: string[] = [];
  private readonly pieces: string[] = [];

  add(piece: string): void {
    this.length += piece.length;
    if (this.pieces.push(piece) === 4096) this.chunks.push(this.pieces.splice(0).join(""));
  }

  finish(): string {
    return [...this.chunks, ...this.pieces].join("");
  }
}
