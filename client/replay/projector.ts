import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Replay } from "../../shared/replay/file-format.ts";
import { type HasTime, Playback } from "../../shared/replay/playback.ts";
import { Observable } from "../platform/observable.ts";
import type { View } from "../session/view.ts";
import { Timeline } from "../session/view.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4] as const;

/** Each frame gives this long to seeking and to surveying, so no file can freeze the page. */
const SLICE_MS = 8;
/** An ordinary replay is surveyed in a few longer slices, so that its timeline is whole at once. */
const EAGER = { sliceMs: 60, forMs: 600 };
/** Far more than any real match takes. */
const MAX_SURVEY_MS = 20_000;
/** A longer gap between frames is a hidden tab, and the replay waits for it. */
const MAX_FRAME_MS = 250;
/** How much of the play before a death a jump to it shows. */
const LEAD_UP_MS = 1500;

/** Where a viewer is in a replay, and how that moves with the clock. */
export class Projector extends Observable {
  readonly playback: Playback;
  playing: boolean;
  speed: number = 1;
  /** Why the replay ends before its match did. */
  problem: string | null = null;
  followedId: string | null = null;
  readonly #now: () => number;
  #timeline = new Timeline();
  /** How far snakes have slid into the present tick. */
  #intoTickMs = 0;
  /** The tick being sought. */
  #goal: number | null;
  #surveying = true;
  #surveyedForMs = 0;
  #updatedAt: number;

  /** With a `tick`, it waits there; without, it plays from the start. */
  constructor(replay: Replay, now: () => number, tick?: number) {
    super();
    this.playback = new Playback(replay);
    this.playing = tick === undefined;
    this.#goal = tick ?? 1;
    this.#now = now;
    this.#updatedAt = now();
  }

  get snapshot(): Snapshot | undefined {
    return this.#timeline.latest;
  }

  /** Where it is, or is about to be. */
  get tick(): number {
    return this.#goal ?? this.snapshot?.tick ?? 1;
  }

  get #atEnd(): boolean {
    return !this.#surveying && this.tick >= this.playback.lastTick;
  }

  /** Call once a frame. */
  update(): View | null {
    const passedMs = Math.min(MAX_FRAME_MS, this.#now() - this.#updatedAt);
    this.#updatedAt = this.#now();
    if (this.#surveying) this.#survey();
    if (this.#goal !== null) this.#approach(this.#goal);
    else if (this.playing) this.#play(passedMs * this.speed);
    return this.#timeline.at((this.snapshot?.time ?? 0) + this.#intoTickMs);
  }

  togglePlaying(): void {
    this.playing = !this.playing;
    if (this.playing && this.#atEnd) this.#goal = 1;
    this.notify();
  }

  setSpeed(speed: number | undefined): void {
    this.speed = speed ?? this.speed;
    this.notify();
  }

  follow(id: string | null): void {
    this.followedId = id;
    this.notify();
  }

  seek(tick: number): void {
    this.#goal = Math.max(1, Math.min(tick, this.playback.lastTick));
    this.notify();
  }

  step(ticks: number): void {
    this.playing = false;
    this.seek(this.tick + ticks);
  }

  /** Plays the moments that lead to the death at this tick. */
  showDeath(tick: number): void {
    this.playing = true;
    this.seek(this.#leadUpTo(tick));
  }

  showNextDeath(): void {
    const death = this.playback.deaths.find(({ tick }) => this.#leadUpTo(tick) > this.tick);
    if (death) this.showDeath(death.tick);
  }

  showPreviousDeath(): void {
    const death = this.playback.deaths.findLast(({ tick }) => tick <= this.tick);
    if (death) this.showDeath(death.tick);
  }

  #leadUpTo(tick: number): number {
    return tick - Math.ceil(LEAD_UP_MS / this.playback.replay.settings.tickMs);
  }

  #slice(ms = SLICE_MS): HasTime {
    const end = this.#now() + ms;
    return () => this.#now() < end;
  }

  #survey(): void {
    const began = this.#now();
    const sliceMs = this.#surveyedForMs < EAGER.forMs ? EAGER.sliceMs : SLICE_MS;
    try {
      this.#surveying = !this.playback.survey(this.#slice(sliceMs));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.message;
    }
    this.#surveyedForMs += this.#now() - began;
    if (this.#surveying && this.#surveyedForMs > MAX_SURVEY_MS) {
      this.problem = "This replay is too long to show in full.";
    }
    if (this.playback.wasCut) this.problem = "This match was too long to record to its end.";
    if (this.playback.lastTick === 0) this.problem ??= "This match ended before it began.";
    if (this.problem) this.#surveying = false;
    this.notify();
  }

  #approach(goal: number): void {
    const { playback } = this;
    if (playback.lastTick === 0 || (this.#surveying && goal > playback.lastTick)) return;
    const tick = Math.min(goal, playback.lastTick);
    // Snakes slide from where they were a tick before.
    if (!playback.seek(tick - 1, this.#slice())) return;
    this.#timeline = new Timeline();
    this.#timeline.add(playback.snapshotAt(tick - 1));
    this.#intoTickMs = this.#show(tick).tickMs;
    this.#goal = null;
  }

  #play(forMs: number): void {
    const hasTime = this.#slice();
    let shown = this.snapshot as Snapshot;
    this.#intoTickMs += forMs;
    while (this.#intoTickMs > shown.tickMs && shown.tick < this.playback.lastTick && hasTime()) {
      this.#intoTickMs -= shown.tickMs;
      shown = this.#show(shown.tick + 1);
    }
    if (this.#intoTickMs <= shown.tickMs) return;
    this.#intoTickMs = shown.tickMs;
    if (this.#atEnd) this.togglePlaying();
  }

  #show(tick: number): Snapshot {
    const snapshot = this.playback.snapshotAt(tick);
    this.#timeline.add(snapshot);
    this.notify();
    return snapshot;
  }
}
