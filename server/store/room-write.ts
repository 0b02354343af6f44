// What the rooms' thread hands to the store's thread. It is apart from the queries, so that the first need not load Kysely.

import type { Company, MatchSummary, Place } from "../../shared/protocol/records.ts";
import type { FeatureRecord } from "../rooms/interfaces.ts";
import type { Finisher, MatchResult, MatchSpec } from "../rooms/match/spec.ts";
import type { SavedRoom } from "../rooms/saved.ts";

/** The state is JSON already, because a string is cheaper to pass between threads than its objects. */
export interface RoomRow {
  code: string;
  crowd: number | null;
  state: string;
  /** Whoever made the room pays for its row. */
  payer?: string;
}

/** All that is stored of a match. */
export interface EndedMatch extends MatchSpec {
  id: string;
  code: string;
  endedAt: number;
  log: Uint8Array;
  finished: boolean;
  company: Company;
  /** The people who played, each with their identity. */
  people: { id: string; player: string }[];
  /** Everyone whose name is in its results or its replay, also programs and those who have been erased. */
  cast?: { id: string; player: string; result: number | null }[];
  /** What anyone may read, so without identities. */
  results: MatchSummary["results"];
  /** How each snake did, in full. A match that was abandoned has none. */
  finishers?: Finisher[];
  looks?: MatchResult["looks"];
  /** The scores that go on the board. */
  records: { id: string; player: string; name: string; score: number }[];
  payer?: string;
}

export interface PaidRecord extends FeatureRecord {
  code: string;
  payer?: string;
}

/** What a match's players learn once it is stored. */
export interface Verdict {
  /** By a player's id: their best on the match's board. */
  bests?: Record<string, Place>;
  /** Whether another player sent the same run first. */
  isRepeat?: boolean;
}

/** All that has changed in one room. It is stored whole or not at all, and storing it twice does no harm. */
export interface RoomWrite {
  code: string;
  epoch: number;
  /** Left out if only the match has moved on. */
  row?: RoomRow;
  /** Whether the room has no row yet. */
  isNew: boolean;
  /** Whether the node is done with the room. */
  release: boolean;
  /** Who pays for its records, and for its row if that is new. */
  payer?: string;
  /** Of the running match. Without a `state`, it only adds to the log. */
  checkpoint: { state: string | null; logStart: number; log: Uint8Array; deaths?: number } | null;
  ended: EndedMatch[];
  records?: FeatureRecord[];
}

export const FIRST_EPOCH = 1;

export function roomRow(room: SavedRoom): RoomRow {
  const { code, listed, players, spectators } = room.info;
  return { code, crowd: listed ? players.length + spectators.length : null, state: JSON.stringify(room) };
}

function resultOf({ name, score, bot, won, place, left }: Finisher): EndedMatch["results"][number] {
  return { name, score, bot, won, place, left };
}

export function castOf(
  snakes: readonly { id?: string; identity: string | null }[],
  results: readonly { id?: string }[],
): EndedMatch["cast"] {
  return snakes.flatMap(({ id, identity }) => {
    const index = results.findIndex((result) => result.id === id);
    return id && identity ? { id, player: identity, result: index < 0 ? null : index } : [];
  });
}

export function endedMatch(
  code: string,
  { spec, finishers, cast = [], ...match }: MatchResult,
  endedAt: number,
): EndedMatch {
  return {
    ...match,
    ...spec,
    code,
    endedAt,
    people: finishers.flatMap(({ id, identity, bot }) => (identity && !bot ? { id, player: identity } : [])),
    cast: castOf(cast, finishers),
    finishers,
    results: finishers.map(resultOf),
    records: finishers.flatMap(({ id, identity, name, score, unranked }) =>
      identity && !unranked ? { id, player: identity, name, score } : [],
    ),
  };
}
