import type { LastMatch, Place } from "../../shared/protocol/records.ts";
import type { RoomInfo, Standing } from "../../shared/protocol/server-messages.ts";
import { LIMITS } from "../limits.ts";
import type { Finisher, MatchResult } from "./match/spec.ts";

type Shown = Pick<RoomInfo, "standings" | "lastMatch">;
type Totals = Pick<Standing, "matches" | "wins" | "score" | "points">;

const totalOf = (a: Totals, b: Totals): Totals => ({
  matches: a.matches + b.matches,
  wins: a.wins + b.wins,
  score: a.score + b.score,
  points: a.points + b.points,
});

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

  /** A person's row. Programs that share their secret have rows of their own. */
  rowOf(identity: string): Standing | undefined {
    return this.#standings.find(({ id, bot }) => !bot && this.#identities[id] === identity);
  }

  /** `counted` are the results that go in the standings. */
  add({ id, spec, company, finished, finishers }: MatchResult, counted: readonly Finisher[]): void {
    if (finished) this.#addToStandings(counted);
    const results = finishers.map(({ identity: _, ...result }) => ({ ...result, best: null }));
    this.#lastMatch = { id, saved: false, board: spec.board && { ...spec.board, company }, results };
  }

  clearStandings(): void {
    this.#standings = [];
    this.#identities = {};
  }

  /** Returns whether there was such a row. */
  removeRow(id: string): boolean {
    const before = this.#standings;
    this.#keep(before.filter((row) => row.id !== id));
    return this.#standings.length < before.length;
  }

  /** Removes all that is kept under this id. */
  forget(id: string): void {
    this.removeRow(id);
    const last = this.#lastMatch;
    this.#lastMatch = last && { ...last, results: last.results.filter((result) => result.id !== id) };
  }

  move(from: string, to: string): void {
    for (const id of this.idsOf(from)) this.#identities[id] = to;
  }

  /** Makes all of a person's rows one, with this id. */
  merge(identity: string, id: string, name?: string): void {
    const own = this.#standings.filter(
      (row) => this.#identities[row.id] === identity && (!row.bot || row.id === id),
    );
    const [first] = own;
    if (!first || (own.length === 1 && first.id === id && !name)) return;
    const merged = { ...first, ...own.slice(1).reduce(totalOf, first) };
    this.#identities[id] = identity;
    this.#keep([
      { ...merged, id, name: name ?? first.name },
      ...this.#standings.filter((row) => !own.includes(row)),
    ]);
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
      rows.set(id, { id, name, bot, ...totalOf(before, { matches: 1, wins: Number(won), score, points }) });
      if (identity) this.#identities[id] = identity;
    }
    this.#keep([...rows.values()]);
  }

  #keep(rows: Standing[]): void {
    this.#standings = rows
      .sort((a, b) => b.wins - a.wins || b.score - a.score)
      .slice(0, LIMITS.standingsPerRoom);
    const kept = Object.entries(this.#identities).filter(([id]) =>
      this.#standings.some((row) => row.id === id),
    );
    this.#identities = Object.fromEntries(kept);
  }
}
