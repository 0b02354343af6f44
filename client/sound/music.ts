// How tense a match is, and the notes that go with that.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { areFoes } from "../../shared/rules/state.ts";
import { finaleLeftMs } from "../games/finale.ts";
import { cellsApart, LAST_SECONDS, type Listener, secondsLeft } from "./hearing.ts";
import type { Tune } from "./tunes.ts";

/** A foe's head begins to matter from this many cells away. */
const THREAT_CELLS = 8;

/** From 0 to 1, or `null` where there is no music: outside play, at speed, and on a phone at a party. */
export function tensionOf(snapshot: Snapshot, settings: Settings, listener: Listener): number | null {
  const { phase, outcome, snakes, elapsedMs, closedRings } = snapshot;
  if (phase !== "playing" || outcome || listener.ownOnly || listener.fastForward) return null;
  if (secondsLeft(snapshot, settings) <= LAST_SECONDS || finaleLeftMs(snapshot, settings) !== null) return 1;
  const timeGone = elapsedMs / (settings.roundMs ?? Infinity);
  const shareOut = snakes.filter(({ lives }) => lives === 0).length / Math.max(1, snakes.length - 1);
  const own = snakes.filter(({ id }) => listener.ownIds.includes(id));
  const gaps = own.flatMap((snake) =>
    snakes.map((other) => {
      const [head, otherHead] = [snake.body[0], other.body[0]];
      return head && otherHead && other !== snake && areFoes(snake, other)
        ? cellsApart(head, otherHead)
        : Infinity;
    }),
  );
  const threat = 1 - Math.min(THREAT_CELLS, ...gaps) / THREAT_CELLS;
  const longest = Math.max(0, ...own.map(({ body }) => body.length));
  const stakes = Math.max(0.5 * timeGone, 0.8 * shareOut, 0.15 * closedRings, Math.min(0.6, longest / 100));
  return Math.min(0.9, stakes + 0.45 * threat);
}

export interface Note extends Tune {
  /** On the audio's clock, in seconds. */
  time: number;
  level: number;
}

/** The bass note of each bar. A bar has eight beats. */
const ROOTS = [-5, -5, -6, -6, -4, -4, -2, -2];
/** Steps above the bass, by beat. The bars take turns at the two. */
const FIGURES = [
  [5, 8, 7, 10, 8, 7, 10, 8],
  [10, 8, 7, 8, 5, 7, 8, 11],
];
const BEAT_SECONDS = { calm: 0.31, tense: 0.2 };
/** The share of the way to the match's tension that the music goes with each beat. */
const EASING = 0.2;

/** Writes the music a little ahead of the clock. With more tension it is faster, fuller, and gains a drum. */
export class Composer {
  #beat = 0;
  #time = 0;
  #tension = 0;

  /** The notes that start between `now` and `until`, and have not been handed out yet. */
  compose(tension: number, now: number, until: number): Note[] {
    const notes: Note[] = [];
    this.#time = Math.max(this.#time, now);
    while (this.#time < until) {
      this.#tension += EASING * (tension - this.#tension);
      const seconds = BEAT_SECONDS.calm + this.#tension * (BEAT_SECONDS.tense - BEAT_SECONDS.calm);
      notes.push(...this.#notesOfBeat(seconds));
      this.#time += seconds;
      this.#beat++;
    }
    return notes;
  }

  #notesOfBeat(seconds: number): Note[] {
    const [tension, time, beat, bar] = [
      this.#tension,
      this.#time,
      this.#beat % 8,
      Math.floor(this.#beat / 8),
    ];
    const root = ROOTS[bar % ROOTS.length] as number;
    const melody = root + (FIGURES[bar % FIGURES.length]?.[beat] as number);
    const notes: Note[] = [];
    if (beat % (tension > 0.5 ? 2 : 4) === 0)
      notes.push({ time, wave: "triangle", notes: [root], noteSeconds: seconds * 1.4, level: 0.23 });
    if (beat % (tension > 0.7 ? 1 : tension > 0.3 ? 2 : 3) === 0)
      notes.push({ time, wave: "sine", notes: [melody], noteSeconds: seconds * 0.6, level: 0.17 });
    if (tension > 0.55 && beat % 2 === 1)
      notes.push({ time, wave: "noise", notes: [22], noteSeconds: 0.02, level: 0.05 });
    return notes;
  }
}
