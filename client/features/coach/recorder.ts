import { signal } from "@preact/signals";
import type { Arrival } from "../../../shared/protocol/server-messages.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { DeathEvent } from "../../../shared/rules/state.ts";
import type { Seats } from "../../room/state/seats.ts";
import type { KeyPress, Session, SessionEvent } from "../../session/session.ts";

/** The last seconds of a life, as this screen and the server saw them. */
export interface Crash {
  death: DeathEvent;
  /** Consecutive ticks. The last is the tick of the death. */
  snapshots: Snapshot[];
  presses: KeyPress[];
  /** When the server received each of the latest turns; `null` until it has told us. */
  arrivals: Arrival[] | null;
}

/** How much play is kept: this time or this many moves, whichever is longer. That is at most 134 snapshots. */
const KEPT = { ms: 2000, moves: 6 };
const MAX_PRESSES = 16;

/** Remembers one seat's latest ticks and keys, to explain its snake's death. */
export class CrashRecorder {
  crash: Crash | null = null;
  #snapshots: Snapshot[] = [];
  #presses: KeyPress[] = [];
  #matchIsOver = false;

  /** Takes in one event of the session. Returns whether the snake has just died. */
  observe(event: SessionEvent, playerId: string | null): boolean {
    if (event.type === "status") this.#forget();
    if (event.type === "key") this.#presses = [...this.#presses.slice(1 - MAX_PRESSES), event];
    if (event.type === "arrivals" && this.crash) this.crash.arrivals = event.turns;
    return event.type === "snapshot" && this.#addSnapshot(event, playerId);
  }

  #forget(): void {
    this.#snapshots = [];
    this.#presses = [];
  }

  #addSnapshot(snapshot: Snapshot, playerId: string | null): boolean {
    const { phase, tick, time, events, snakes } = snapshot;
    if (this.#matchIsOver && phase !== "results") this.crash = null;
    this.#matchIsOver = phase === "results" || phase === "lobby";

    const follows = this.#snapshots.at(-1)?.tick === tick - 1;
    const isRecent = (older: Snapshot): boolean =>
      time - older.time < KEPT.ms || tick - older.tick < KEPT.moves * snapshot.ticksPerMove;
    const snapshots = [...(follows ? this.#snapshots.filter(isRecent) : []), snapshot];
    const alive = snakes.some(({ id, alive }) => id === playerId && alive);
    const death = events.find(
      (event): event is DeathEvent => event.type === "death" && event.id === playerId,
    );
    this.#snapshots = alive && !death && !snapshot.outcome ? snapshots : [];
    if (!death || !follows) return false;

    const began = (snapshots[0] as Snapshot).time;
    this.crash = {
      death,
      snapshots,
      presses: this.#presses.filter((press) => press.time >= began),
      arrivals: null,
    };
    this.#presses = [];
    return true;
  }
}

/** The latest death at this screen in this match. */
export const lastCrash = signal<Crash | null>(null);
/** That crash's `arrivals`, which come a moment after it. */
export const lastArrivals = signal<Arrival[] | null>(null);

export function recordCrashes({ onEvent }: Pick<Seats, "onEvent">): void {
  const recorders = new WeakMap<Session, CrashRecorder>();
  let lastToCrash: CrashRecorder | undefined;
  lastCrash.value = null;
  onEvent((event, { session }) => {
    const recorder = recorders.get(session) ?? new CrashRecorder();
    recorders.set(session, recorder);
    if (recorder.observe(event, session.playerId)) {
      lastToCrash = recorder;
      session.send({ type: "arrivals" });
    }
    lastCrash.value = lastToCrash?.crash ?? null;
    lastArrivals.value = lastToCrash?.crash?.arrivals ?? null;
  });
}
