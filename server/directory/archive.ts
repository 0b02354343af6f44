import type { MatchSummary, ScoreBoard } from "../../shared/protocol/records.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Ask } from "../store/queries.ts";
import type { ScoreQuery } from "../store/scores.ts";
import type { Node } from "./node.ts";
import { noSuchRoom, type Reader } from "./reader.ts";

const MATCH_ID = /^\w{1,40}$/;

/** Finished matches and their scores. It answers from the database alone, so whatever it shows is on disk. */
export class Archive {
  readonly #node: Node;
  readonly #reader: Reader;
  readonly #ask: Ask;

  constructor({ node, reader, ask }: { node: Node; reader: Reader; ask: Ask }) {
    this.#node = node;
    this.#reader = reader;
    this.#ask = ask;
  }

  async matches(typedCode: string): Promise<MatchSummary[]> {
    const code = readRoomCode(typedCode);
    const matches = code && (await this.#read(() => this.#ask("listMatches", code)));
    if (!matches && !this.#node.registry.find(typedCode)) throw noSuchRoom();
    return matches || [];
  }

  async replay(id: string): Promise<Uint8Array> {
    const file = MATCH_ID.test(id) && (await this.#read(() => this.#ask("readReplayFile", id)));
    if (file) return file;
    throw new Refusal("match-not-found", "There is no match with that id. Old ones are cleared away.");
  }

  scores(query: Omit<ScoreQuery, "now">): Promise<ScoreBoard> {
    return this.#read(() => this.#ask("readScores", { ...query, now: Date.now() }));
  }

  /** Whoever has just seen a match end expects to find it. */
  async #read<T>(query: () => Promise<T>): Promise<T> {
    if (this.#node.scribe.unsavedMatches > 0) await this.#reader.afterWrites();
    return this.#reader.read(query);
  }
}
