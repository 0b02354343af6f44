import type { LastMatch, Place } from "../../shared/protocol/records.ts";
import type { RoomInfo, Standing } from "../../shared/protocol/server-messages.ts";
import { LIMITS } from "../limits.ts";
import type { Finisher, MatchResult } from "./match/spec.ts";

type Shown = Pick<RoomInfo, "standings" | "lastMatch">;

/** What a room remembers of its matches: the standings across them all, and the last one's results. */
export class History {
  /** Best first. */
  #standings: Standing[];
  #identities: Record<string, string>;
  #lastMatch: LastMatch | null;

  constructor({ standings, lastMatch }: Shown, identities: Record<string, string>) {
    this.#standings = standings;
    this.#identities = identities;
    // A match that was not saved with its room never will be.
    this.#lastMatch = lastMatch?.saved ? lastMatch : null;
  }

  describe(): Shown {
    return { standings: this.#standings, lastMatch: this.#lastMatch };
  }

  /** Whose each row of the standings is, by the row's id. */
  get identities(): Record<string, string> {
    return this.#identities;
  }

  idsOf(identity: string): string[] {
    return Object.keys(this.#identities).filter((id) => this.#identities[id] === identity);
  }

  add({ id, spec, company, finished, finishers }: MatchResult): void {
    if (finished) this.#addToStandings(finishers);
    const results = finishers.map(({ identity: _, ...result }) => ({ ...result, best: null }));
    this.#lastMatch = { id, saved: false, board: spec.board && { ...spec.board, company }, results };
  }

  clearStandings(): void {
    this.#standings = [];
    this.#identities = {};
  }

  /** `bests` are the ranked players' best scores on the match's board, by their ids. */
  markSaved(id: string, bests: Record<string, Place>, isRepeat: boolean): void {
    if (this.#lastMatch?.id !== id) return;
    const results = this.#lastMatch.results.map((result) => ({
      ...result,
      best: bests[result.id] ?? null,
      unranked: result.unranked ?? (isRepeat ? "repeat" : null),
    }));
    this.#lastMatch = { ...this.#lastMatch, saved: true, results };
  }

  #addToStandings(finishers: readonly Finisher[]): void {
    const rows = new Map(this.#standings.map((row) => [row.id, row]));
    for (const { id, name, bot, score, won, points, identity } of finishers) {
      const before = rows.get(id) ?? { matches: 0, wins: 0, score: 0, points: 0 };
      const totals = {
        wins: before.wins + Number(won),
        score: before.score + score,
        points: before.points + points,
      };
      rows.set(id, { id, name, bot, matches: before.matches + 1, ...totals });
      if (identity) this.#identities[id] = identity;
    }
    this.#standings = [...rows.values()]
      .sort((a, b) => b.wins - a.wins || b.score - a.score)
      .slice(0, LIMITS.standingsPerRoom);
    const kept = Object.entries(this.#identities).filter(([id]) =>
      this.#standings.some((row) => row.id === id),
    );
    this.#identities = Object.fromEntries(kept);
  }
}
