// The schema as the latest migration leaves it. Times are milliseconds since 1970; docs/storage.md has the rest.
import type { ColumnType, Generated } from "kysely";
import type { Company, Period } from "../../shared/protocol/records.ts";
import type { PresetId } from "../../shared/rules/presets.ts";

/** libsql reads bytes as an `ArrayBuffer`. */
type Bytes = ColumnType<ArrayBuffer | Uint8Array, Uint8Array, Uint8Array>;

/** Whom a row counts against when its table is full: see `eviction.ts`. Rows from before schema 6 have nobody. */
type Paid = { payer?: string | null };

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
  /** One row for each player on each board. */
  scores: Paid & {
    /** A `boardName`. */
    preset: string;
    tick_ms: number;
    company: Company;
    period: Period;
    /** When the board's day or week began; 0 for all time. */
    since: number;
    /** The hash of the player's secret. */
    player: string;
    name: string;
    score: number;
    at: number;
    match_id: string | null;
  };
  /** `record` is a `CupRecord`. */
  cups: Paid & { id: string; ended_at: number; record: string };
  /** The scores that a day's medals ask for. */
  daily_medals: { day: string; bronze: number; silver: number; gold: number };
  /** One row for each player on each day. `id` is public, and names its ghost. The match may be gone. */
  daily_scores: Paid & {
    id: string;
    day: string;
    player: string;
    name: string;
    score: number;
    at: number;
    match_id: string;
    /** The run's fingerprint, which no two rows share. */
    run?: string | null;
    /** 1 if another player sent the same run first. It then earns its medal, but is not on the board. */
    repeated?: number;
  };
  /** The run behind a daily score, as a replay without names. */
  daily_ghosts: Paid & { id: string; day: string; bytes: Bytes };
  /** `player` and `address` are hashes, here and in a report. */
  bans: { id: string; name: string; player: string; address: string | null; expires_at: number };
  /** `report` is a `Report`. The hashes are those of the person reported. */
  reports: Paid & { id: string; at: number; player: string; address: string; report: string };
  /** `record` is a `LadderRecord`, and `stars` the number of stars in it. */
  progress: Paid & { player: string; stars: number; used_at: number; record: string };
  /** A damaged row of the table `source`, as JSON, which was moved here rather than overwritten. */
  set_aside: { id: string; source: string; at: number; content: string };
  /** A name that is still being removed. `place` says as JSON how far that has come, and one process works on it at a time. */
  removals: { id: string; name: string; place: string; held_until: number };
  /** What the admin asks of every node, and what each answers, both as JSON. They last for seconds. */
  orders: { id: string; sender: string; at: number; body: string };
  answers: { order_id: string; node: string; body: string };
}

export const BOARD = ["preset", "tick_ms", "company", "period", "since"] as const;
export type Board = Pick<Tables["scores"], (typeof BOARD)[number]>;

/** The tables that outlive a server, each after those that it refers to. */
export const PRIMARY_KEYS = {
  rooms: ["code"],
  checkpoints: ["code"],
  log_parts: ["code", "start"],
  matches: ["id"],
  replays: ["match_id"],
  scores: [...BOARD, "player"],
  cups: ["id"],
  daily_medals: ["day"],
  daily_scores: ["id"],
  daily_ghosts: ["id"],
  bans: ["id"],
  reports: ["id"],
  progress: ["player"],
  set_aside: ["id"],
  removals: ["id"],
} as const;

export type LastingTable = keyof typeof PRIMARY_KEYS;

/** The values of a row's primary key, in order. */
export const keyValues = (table: LastingTable, row: object): unknown[] =>
  PRIMARY_KEYS[table].map((column) => (row as Record<string, unknown>)[column]);
