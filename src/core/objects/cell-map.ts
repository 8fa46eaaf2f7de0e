/** A map from cell coordinates to values. */
export class CellMap<Value> {
  readonly #rows = new Map<number, Map<number, Value>>();

  get(x: number, y: number): Value | undefined {
    return this.#rows.get(y)?.get(x);
  }

  set(x: number, y: number, value: Value): void {
    const row = this.#rows.get(y);
    if (row) row.set(x, value);
    else this.#rows.set(y, new Map([[x, value]]));
  }
}
