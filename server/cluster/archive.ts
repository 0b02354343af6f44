import type { CupRecord, CupRow } from "../../shared/features/cup/cup.ts";
import type { DailyBoard } from "../../shared/features/daily/daily.ts";
import type { Progress } from "../../shared/features/ladder/progress.ts";
import type { MatchSummary, ScoreBoard } from "../../shared/protocol/records.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import type { DailyQuery } from "../store/daily.ts";
import type { StoreClient } from "../store/queries.ts";
import type { ScoreQuery } from "../store/scores.ts";
import type { ClusterNode } from "./cluster-node.ts";
import { noSuchRoom } from "./directory.ts";

const ID = /^\w{1,40}$/;

/** A cup that was stored without places had no shared ones. */
const withPlace = (row: CupRow, index: number): CupRow =>
  row.place ? row : { ...row, place: index + 1, placeBefore: index + 1 };

/** Finished matches, cups, scores and progress. It answers from the database alone, so whatever it shows is on disk. */
export class Archive {
  readonly #node: ClusterNode;

  constructor(node: ClusterNode) {
    this.#node = node;
  }

  async matches(typedCode: string): Promise<MatchSummary[]> {
    const code = readRoomCode(typedCode);
    const matches = code && (await this.#read((store) => store.query("listMatches", code)));
    if (!matches && !this.#node.registry.find(typedCode)) throw noSuchRoom();
    return matches || [];
  }

  async replay(id: string): Promise<Uint8Array> {
    const file = ID.test(id) && (await this.#read((store) => store.query("readReplayFile", id)));
    if (file) return file;
    throw new Refusal("match-not-found", msg("There is no match with that id. Old ones are cleared away."));
  }

  async cup(id: string): Promise<CupRecord> {
    const read = (): Promise<CupRecord | null> => this.#node.read((store) => store.query("readCup", id));
    // Whoever has just seen a ceremony expects to find its page.
    const cup = ID.test(id) && ((await read()) ?? (await this.#node.afterWrites().then(read)));
    if (cup) return { ...cup, table: cup.table.map(withPlace) };
    throw new Refusal(
      "cup-not-found",
      msg("There is no finished cup with that id. Old ones are cleared away."),
    );
  }

  progress(identity: string): Promise<Progress> {
    return this.#read((store) => store.query("readProgress", identity, Date.now()));
  }

  carryProgress(from: string, to: string): Promise<void> {
    return this.#read((store) => store.query("carryProgress", from, to, Date.now()));
  }

  eraseProgress(identity: string): Promise<void> {
    return this.#read((store) => store.query("eraseProgress", identity));
  }

  dailyBoard(query: DailyQuery): Promise<DailyBoard> {
    return this.#read((store) => store.query("readDailyBoard", query));
  }

  async ghost(id: string): Promise<Uint8Array> {
    const file = ID.test(id) && (await this.#read((store) => store.query("readGhost", id)));
    if (file) return file;
    throw new Refusal("match-not-found", msg("There is no ghost with that id. Old ones are cleared away."));
  }

  scores(query: Omit<ScoreQuery, "now">): Promise<ScoreBoard> {
    return this.#read((store) => store.query("readScores", { ...query, now: Date.now() }));
  }

  /** Waits for ended matches to be stored first, because whoever has just seen one end expects to find it. */
  async #read<T>(query: (store: StoreClient) => Promise<T>): Promise<T> {
    if (this.#node.writer.unsavedMatches > 0) await this.#node.afterWrites();
    return this.#node.read(query);
  }
}
