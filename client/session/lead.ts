// Who leads a match, as it is marked, spoken and sounded. It changes more calmly than the standings do.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { hasPart, isSeatless, type Tally } from "../../shared/rules/state.ts";

/** A snake's id, or in a game of teams a team's number. */
type Side = string | number;

/** A side takes the lead once the last leader has been behind for this long. */
const OVERTAKE_MS = 1500;
/** After a change of leader that was news, no other is for this long. */
const QUIET_MS = 8000;

/** Those who share first place. Nobody leads alone, among allies, or before anyone has scored. */
function frontOf({ teams = [], snakes }: Snapshot, scoreCounts: boolean): Side[] {
  const compare = (a: Tally, b: Tally): number => b.wins - a.wins || (scoreCounts ? b.score - a.score : 0);
  const seated = snakes.filter((snake) => !isSeatless(snake));
  const sides: [Side, Tally][] = teams.length > 0 ? [...teams.entries()] : seated.map((s) => [s.id, s]);
  const [best] = sides.map(([, tally]) => tally).sort(compare);
  if (!best || sides.length < 2 || snakes.some(hasPart) || best.wins + best.score === 0) return [];
  return sides.filter(([, tally]) => compare(tally, best) === 0).map(([side]) => side);
}

/** The ids that lead, and those that last did. */
interface LeadChange {
  ids: readonly string[];
  lostIds: readonly string[];
}

/** Follows one match after another, tick by tick. A screen has one, so that its flag, words and sound agree. */
export class Lead {
  /** `null` while nobody leads. A leader who is only caught up with keeps the lead. */
  side: Side | null = null;
  /** The leader's snake, or all those of the leading team. */
  ids: readonly string[] = [];
  #seen: Snapshot | null = null;
  #news: LeadChange | null = null;
  #elapsedMs = Infinity;
  #heldAtMs = 0;
  #told: { ids: readonly string[]; side: Side | null; atMs: number } = { ids: [], side: null, atMs: 0 };

  /** Takes in a tick. Everyone who hands in that tick is told if it has a new leader who is worth announcing. */
  observe(snapshot: Snapshot, settings?: Pick<Settings, "winBy">): LeadChange | null {
    if (snapshot !== this.#seen) this.#news = this.#follow(snapshot, settings);
    this.#seen = snapshot;
    return this.#news;
  }

  #follow(snapshot: Snapshot, settings?: Pick<Settings, "winBy">): LeadChange | null {
    const { elapsedMs, snakes, outcome } = snapshot;
    const front = frontOf(snapshot, settings?.winBy !== "last-alive");
    // A first tick, a pause, a new round or a step back in time shows how things stand, which is no news.
    const isFresh = elapsedMs < this.#elapsedMs || snapshot.phase === "paused";
    this.#elapsedMs = elapsedMs;
    if (isFresh || front.length === 0) this.side = null;
    const holds = this.side === null ? front.length !== 1 : front.includes(this.side);
    if (holds || isFresh) this.#heldAtMs = elapsedMs;
    if (!holds && (isFresh || outcome || elapsedMs - this.#heldAtMs >= OVERTAKE_MS)) {
      this.side = front.length === 1 ? (front[0] as Side) : null;
      this.#heldAtMs = elapsedMs;
    }
    const { side } = this;
    const ids = side === null ? [] : snakes.filter((s) => (s.team ?? s.id) === side).map(({ id }) => id);
    this.ids = ids;

    if (isFresh) this.#told = { ids, side, atMs: elapsedMs };
    const told = this.#told;
    // Once every person is out, the round is played fast, and there is no time to tell.
    const isRunning = !outcome && snakes.some(({ bot, lives }) => !bot && lives !== 0);
    const isNews = isRunning && side !== told.side && side !== null && front.includes(side);
    if (!isNews || elapsedMs - told.atMs < QUIET_MS) return null;
    this.#told = { ids, side, atMs: elapsedMs };
    return { ids, lostIds: told.ids };
  }
}
