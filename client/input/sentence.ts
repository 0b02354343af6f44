/** A gap between keys this long ends a sentence. */
const GAP_MS = 1500;
/** One letter that means nothing to the game is a slip. This many in a row are a word. */
const STRAY_LETTERS_IN_A_WORD = 2;

/** Whether someone is in the middle of writing. People go on for a moment after their field has gone. */
export class Sentence {
  #lastKeyAt = -Infinity;
  #strayLetters = 0;
  #isWriting = false;

  isOpen(now: number): boolean {
    return this.#isWriting && now - this.#lastKeyAt < GAP_MS;
  }

  /** A key that is known to be writing. */
  extend(now: number): void {
    this.#isWriting = true;
    this.#lastKeyAt = now;
  }

  /** A character that went to no field, and means nothing to the game. */
  addStrayLetter(now: number): void {
    if (now - this.#lastKeyAt >= GAP_MS) this.end();
    this.#lastKeyAt = now;
    if (++this.#strayLetters >= STRAY_LETTERS_IN_A_WORD) this.#isWriting = true;
  }

  end(): void {
    this.#isWriting = false;
    this.#strayLetters = 0;
  }
}
