import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Replay } from "../../../shared/replay/file-format.ts";
import { type HasTime, Playback } from "../../../shared/replay/playback.ts";
import { grownTo } from "../../../shared/rules/crowd.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { firstTickMs } from "../../../shared/rules/pace.ts";
import { createTerrain, type Terrain } from "../../../shared/rules/terrain.ts";
import { withJustCrashed } from "../../room/highlight/crashed.ts";
import { type MatchStandings, standingsOf } from "../../room/state/figures.ts";
import { Timeline, type View } from "../../session/view.ts";
import { t, tError } from "../../words/t.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4] as const;

/**
 * A replay is first surveyed: played through unseen, to find its length and its deaths. Each frame gives this
 * long to surveying and to seeking, so that no file can freeze the page.
 */
const SLICE_MS = 8;
/** An ordinary replay is surveyed in a few longer slices, so that its timeline is whole at once. */
const EAGER = { sliceMs: 60, forMs: 600 };
/** A survey gives up after this much work, which is far more than any real match takes. */
const MAX_SURVEY_MS = 20_000;
/** A longer gap between frames means that the tab was hidden, and the replay does not skip ahead by it. */
const MAX_FRAME_MS = 250;
/** How much of the play before a death a jump to it shows. */
const LEAD_UP_MS = 1500;
/** Snakes slide from where they were before their last move. For the slowest, that is this many ticks back. */
const LONGEST_STRIDE = 3;

/** Plays a replay for the viewer: which tick is shown, at what speed, and seeking. */
export class ReplayPlayer {
  playback: Playback;
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** Why the replay ends before its match did. */
  readonly problem = signal<string | null>(null);
  readonly followedId = signal<string | null>(null);
  /** How far the survey has got. The playback's deaths and duration grow with it. */
  readonly lastTick = signal(0);
  readonly snapshot = signal<Snapshot | undefined>(undefined);
  /** The tick being sought, which may take several frames to reach. */
  readonly #goal = signal<number | null>(null);
  /** The tick that is shown, or is about to be. */
  readonly tick: ReadonlySignal<number> = computed(() => this.#goal.value ?? this.snapshot.value?.tick ?? 1);
  readonly #now: () => number;
  #timeline = new Timeline();
  #terrain: Terrain | null = null;
  /** How far snakes have slid into the present tick. */
  #intoTickMs = 0;
  readonly #surveying = signal(true);
  #surveyedForMs = 0;
  #isGrowing = false;
  #updatedAt: number;

  /** Given a `tick`, the replay opens paused there. Otherwise it plays from the start. */
  constructor(replay: Replay, now: () => number, tick?: number) {
    this.playback = new Playback(replay);
    this.playing.value = tick === undefined;
    this.#goal.value = tick ?? 1;
    this.#now = now;
    this.#updatedAt = now();
  }

  get #atEnd(): boolean {
    return !this.#surveying.value && !this.#isGrowing && this.tick.value >= this.playback.lastTick;
  }

  /** The standings at the tick shown. At the last one, they are the match's results. */
  get standings(): MatchStandings {
    const snapshot = this.snapshot.value;
    const isLast = snapshot?.tick === this.lastTick.value && !this.#surveying.value && !this.problem.value;
    return standingsOf(snapshot, isLast ? this.playback.results() : undefined);
  }

  /** Whether a survey or a seek is under way. Each needs `update` to be called on every frame. */
  get busy(): boolean {
    return this.#surveying.value || this.#goal.value !== null;
  }

  /** Where the crash was that ended the round, once it has ended. */
  get finalCrash(): Point | undefined {
    const snapshot = this.snapshot.value;
    const reason = snapshot?.outcome?.reason;
    if (!snapshot || (reason !== "all-out" && reason !== "last-alive")) return undefined;
    return this.playback.deaths.findLast(({ tick }) => tick <= snapshot.tick)?.event.cell;
  }

  /** The ground at a tick. A board that suits the crowd may have another size in each round. */
  terrainAt(snapshot: Snapshot): Terrain {
    if (this.#terrain?.width !== snapshot.width || this.#terrain.height !== snapshot.height)
      this.#terrain = createTerrain(grownTo(this.playback.replay.settings, snapshot));
    return this.#terrain;
  }

  /** Moves on by the time since the last call, and returns what to paint. Call it once a frame. */
  update(): View | null {
    const passedMs = Math.min(MAX_FRAME_MS, this.#now() - this.#updatedAt);
    this.#updatedAt = this.#now();
    batch(() => {
      if (this.#surveying.value) this.#survey();
      if (this.#goal.value !== null) this.#approach(this.#goal.value);
      else if (this.playing.value) this.#play(passedMs * this.speed.value);
    });
    const view = this.#timeline.at((this.snapshot.value?.time ?? 0) + this.#intoTickMs);
    return view && withJustCrashed(view, this.#timeline.previous);
  }

  /** Takes a longer log of a match that this page is playing. While it `isGrowing`, playing waits at its end. */
  extend(replay: Replay, isGrowing: boolean): void {
    this.#isGrowing = isGrowing;
    this.playback = new Playback(replay);
    this.playback.survey();
    this.lastTick.value = this.playback.lastTick;
  }

  togglePlaying(): void {
    this.playing.value = !this.playing.value;
    if (this.playing.value && this.#atEnd) this.#goal.value = 1;
  }

  setSpeed(speed: number | undefined): void {
    this.speed.value = speed ?? this.speed.value;
  }

  follow(id: string | null): void {
    this.followedId.value = id;
  }

  seek(tick: number): void {
    this.#goal.value = Math.max(1, Math.min(tick, this.playback.lastTick));
  }

  step(ticks: number): void {
    this.playing.value = false;
    this.seek(this.tick.value + ticks);
  }

  /** Plays the moments that lead to the death at this tick. */
  showDeath(tick: number): void {
    this.playing.value = true;
    this.seek(this.#leadUpTo(tick));
  }

  showNextDeath(): void {
    const death = this.playback.deaths.find(({ tick }) => this.#leadUpTo(tick) > this.tick.value);
    if (death) this.showDeath(death.tick);
  }

  showPreviousDeath(): void {
    const death = this.playback.deaths.findLast(({ tick }) => tick <= this.tick.value);
    if (death) this.showDeath(death.tick);
  }

  #leadUpTo(tick: number): number {
    return tick - Math.ceil(LEAD_UP_MS / firstTickMs(this.playback.replay.settings));
  }

  #slice(ms = SLICE_MS): HasTime {
    const end = this.#now() + ms;
    return () => this.#now() < end;
  }

  #survey(): void {
    const began = this.#now();
    const sliceMs = this.#surveyedForMs < EAGER.forMs ? EAGER.sliceMs : SLICE_MS;
    try {
      this.#surveying.value = !this.playback.survey(this.#slice(sliceMs));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem.value = tError(error);
    }
    this.#surveyedForMs += this.#now() - began;
    if (this.#surveying.value && this.#surveyedForMs > MAX_SURVEY_MS) {
      this.problem.value = t("This replay is too long to show in full.");
    }
    if (this.playback.wasCut) this.problem.value = t("This match was too long to record to its end.");
    if (this.playback.lastTick === 0) this.problem.value ??= t("This match ended before it began.");
    if (this.problem.value) this.#surveying.value = false;
    this.lastTick.value = this.playback.lastTick;
  }

  #approach(goal: number): void {
    const { playback } = this;
    if (playback.lastTick === 0 || (this.#surveying.value && goal > playback.lastTick)) return;
    const tick = Math.min(goal, playback.lastTick);
    if (!playback.seek(tick - LONGEST_STRIDE, this.#slice())) return;
    this.#timeline = new Timeline();
    for (let back = LONGEST_STRIDE; back > 0; back--) this.#timeline.add(playback.snapshotAt(tick - back));
    this.#intoTickMs = this.#show(tick).tickMs;
    this.#goal.value = null;
  }

  #play(forMs: number): void {
    const hasTime = this.#slice();
    let shown = this.snapshot.value as Snapshot;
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
    this.snapshot.value = snapshot;
    return snapshot;
  }
}
