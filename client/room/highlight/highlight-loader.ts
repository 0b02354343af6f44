import type { Clock } from "../../../shared/clock.ts";
import type { Highlight } from "./highlight.ts";

/** How long the replay is played at a time, before the page gets a turn. */
const SLICE_MS = 8;
/** The pause before each try at fetching the replay. */
const TRIES_AFTER_MS = [0, 2000, 6000];
/** The match's last moment stays on the board for this long, so that players see how it ended. */
const LAST_MOMENT_MS = 1200;

type FetchReplay = (matchId: string) => Promise<Uint8Array>;

/** Holds the highlight of the match whose results are showing. */
export class HighlightLoader {
  /** `null` until it has been worked out, and for good if the match had none or its replay cannot be had. */
  highlight: Highlight | null = null;
  /** When the highlight begins to play, on the clock. */
  startsAt = 0;
  readonly #clock: Clock;
  readonly #fetchReplay: FetchReplay | undefined;
  #matchId: string | null = null;

  constructor(clock: Clock, fetchReplay?: FetchReplay) {
    this.#clock = clock;
    this.#fetchReplay = fetchReplay;
  }

  /** Names the saved match whose results are showing, or `null` if none are. */
  follow(matchId: string | null): void {
    if (matchId === this.#matchId) return;
    this.#matchId = matchId;
    this.highlight = null;
    if (matchId && this.#fetchReplay) void this.#load(matchId, this.#fetchReplay);
  }

  async #load(matchId: string, fetchReplay: FetchReplay): Promise<void> {
    const earliest = this.#clock.now() + LAST_MOMENT_MS;
    for (const delayMs of TRIES_AFTER_MS) {
      if (delayMs > 0) await this.#sleep(delayMs);
      if (matchId !== this.#matchId) return;
      // The results are complete without a highlight, so a failure is not worth a message.
      const highlight = await this.#read(matchId, fetchReplay).catch(() => undefined);
      if (highlight === undefined || matchId !== this.#matchId) continue;
      this.startsAt = Math.max(earliest, this.#clock.now());
      this.highlight = highlight;
      return;
    }
  }

  async #read(matchId: string, fetchReplay: FetchReplay): Promise<Highlight | null> {
    const [{ readHighlight }, file] = await Promise.all([
      import("./read-highlight.ts"),
      fetchReplay(matchId),
    ]);
    const reading = readHighlight(file);
    while (matchId === this.#matchId) {
      const sliceEnd = this.#clock.now() + SLICE_MS;
      while (this.#clock.now() < sliceEnd) {
        const { done, value } = reading.next();
        if (done) return value;
      }
      await this.#sleep(0);
    }
    return null;
  }

  #sleep(ms: number): Promise<void> {
    return new Promise((wake) => this.#clock.after(ms, wake));
  }
}
