/** Keeps the latest few triples of values. They lie in one flat array, so that adding one allocates nothing. */
export class Ring<Triple extends [unknown, unknown, unknown]> {
  readonly #fields: unknown[];
  #next = 0;

  constructor(size: number) {
    this.#fields = new Array(3 * size);
  }

  add(first: Triple[0], second: Triple[1], third: Triple[2]): void {
    const at = this.#next;
    this.#fields[at] = first;
    this.#fields[at + 1] = second;
    this.#fields[at + 2] = third;
    this.#next = (at + 3) % this.#fields.length;
  }

  /** Oldest first. */
  list(): Triple[] {
    // `flat` drops the places that were never filled.
    const fields = [this.#fields.slice(this.#next), this.#fields.slice(0, this.#next)].flat();
    return Array.from({ length: fields.length / 3 }, () => fields.splice(0, 3) as Triple);
  }
}
