// What the rooms' thread hands to the store's. Apart from the queries, so that it need not load Kysely.
import type { EndedMatch } from "../rooms/results.ts";
import type { SavedRoom } from "../rooms/saved.ts";

export type Dated<Match> = Match & { endedAt: number };

/** States are JSON already: a string crosses to the store's thread for less than its objects would. */
export interface RoomRow {
  code: string;
  crowd: number | null;
  state: string;
}

/** All that has changed in one room. It is stored whole or not at all, and storing it twice does no harm. */
export interface RoomWrite {
  code: string;
  epoch: number;
  /** Left out if only the match has moved on. */
  row?: RoomRow;
  /** It has no row yet. */
  isNew: boolean;
  /** The node is done with the room. */
  release: boolean;
  checkpoint: { state: string; logStart: number; log: Uint8Array } | null;
  ended: Dated<EndedMatch>[];
}

export const FIRST_EPOCH = 1;

export function roomRow(room: SavedRoom): RoomRow {
  const { code, listed, players, spectators } = room.info;
  return { code, crowd: listed ? players.length + spectators.length : null, state: JSON.stringify(room) };
}
