// The schema as the latest migration leaves it. Times are milliseconds since 1970; docs/storage.md has the rest.
import type { ColumnType, Generated } from "kysely";
import type { PresetId } from "../../shared/rules/presets.ts";

/** libsql reads bytes as an `ArrayBuffer`. */
export type Bytes = ColumnType<ArrayBuffer | Uint8Array, Uint8Array, Uint8Array>;

/** Whom a row counts against when its table is full: see `eviction.ts`. Rows from before schema 6 have nobody. */
export type Paid = { payer?: string | null };

/** The core's tables. Each feature declares its own beside its queries. */
export interface Tables {
  migrations: { version: number };
  nodes: { id: string; url: string | null; players: number; renewed_at: number };
  rooms: Paid & {
    code: string;
    owner: string | null;
    /** Rises with each change of owner. A write that names another epoch is refused. */
    epoch: number;
    /** People present in a listed room; `null` for an unlisted one. */
    crowd: number | null;
    saved_at: number;
    /** A `SavedRoom`. */
    state: string;
  };
  /** `state` is a `SavedMatch`. The log may reach further than it does. `deaths` counts the nodes that it has outlived lately. */
  checkpoints: { code: string; state: string; deaths: Generated<number> };
  /** The replay log of a room's running match, in the pieces that checkpoints added. */
  log_parts: { code: string; start: number; bytes: Bytes };
  matches: Paid & {
    id: string;
    code: string | null;
    preset: PresetId;
    ended_at: number;
    finished: number;
    /** Roughly the bytes that deleting the match would free. */
    size: number;
    /** A list of `Result`. */
    results: string;
  };
  replays: { match_id: string; bytes: Bytes };
  /** A damaged row of the table `source`, as JSON, which was moved here rather than overwritten. */
  set_aside: { id: string; source: string; at: number; content: string };
  /** A name that is still being removed. `place` says as JSON how far that has come, and one process works on it at a time. */
  removals: { id: string; name: string; place: string; held_until: number };
}

/** Every table of the migrations that outlives a server, each after those that it refers to. A copy takes them all. */
export const PRIMARY_KEYS = {
  rooms: ["code"],
  checkpoints: ["code"],
  log_parts: ["code", "start"],
  matches: ["id"],
  replays: ["match_id"],
  scores: ["preset", "tick_ms", "company", "period", "since", "player"],
  cups: ["id"],
  match_casts: ["record", "id"],
  cup_casts: ["record", "id"],
  older_rooms: ["code"],
  visits: ["player", "code"],
  daily_medals: ["day"],
  daily_scores: ["id"],
  daily_ghosts: ["id"],
  daily_links: ["id"],
  bans: ["id"],
  reports: ["id"],
  progress: ["player"],
  claims: ["player"],
  set_aside: ["id"],
  removals: ["id"],
  name_rulings: ["id"],
  pupils: ["name"],
  owner_key: ["id"],
  players: ["player"],
  devices: ["device"],
  link_codes: ["code"],
  maps: ["id"],
  workshop_items: ["player", "id"],
  tournaments: ["code"],
  tournament_entries: ["code", "id"],
  tournament_replays: ["code", "id"],
  clubs: ["code"],
  club_people: ["code", "id"],
  club_entries: ["code", "id"],
  club_evenings: ["code", "number"],
} as const;

export type LastingTable = keyof typeof PRIMARY_KEYS & keyof Tables;

/** The columns of a row's primary key, in order. */
export const keyOf = (table: LastingTable, row: object): object =>
  Object.fromEntries(PRIMARY_KEYS[table].map((column) => [column, row[column as keyof object]]));

export const keyValues = (table: LastingTable, row: object): unknown[] => Object.values(keyOf(table, row));
