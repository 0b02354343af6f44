type Receive = (text: string) => void;

/** A fuller inbox is emptied at once. */
export const MESSAGES_PER_BATCH = 64;

/**
 * Lets a busy server read all its sockets first and then handle what they sent, so that the handling does not find
 * the processor cold after every system call.
 */
export class Inbox {
  #waiting: { receive: Receive; text: string }[] = [];
  #isHolding = false;

  /** Holds what Node's next look at its sockets brings, and handles it ahead of any later `setImmediate`. */
  readonly holdWhileReading = (): void => {
    this.#isHolding = true;
    setImmediate(this.#release);
  };

  add(receive: Receive, text: string): void {
    if (!this.#isHolding) receive(text);
    else if (this.#waiting.push({ receive, text }) === MESSAGES_PER_BATCH) this.flush();
  }

  /** Call before acting on anything else from a socket, which would overtake its messages. */
  readonly flush = (): void => {
    const waiting = this.#waiting;
    if (waiting.length === 0) return;
    this.#waiting = [];
    for (const { receive, text } of waiting) receive(text);
  };

  readonly #release = (): void => {
    this.#isHolding = false;
    this.flush();
  };
}
