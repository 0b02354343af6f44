/** The bounds and periods of the core's storage. docs/limits.md lists them. */
export const STORE_LIMITS = {
  /** A node that has not renewed for this long may lose its rooms. */
  leaseMs: 5000,
  renewEveryMs: 1000,
  checkpointEveryMs: 1000,
  /** Each write takes the rooms that have fallen due, so no one write holds up a tick. */
  writeEveryMs: 250,
  roomsPerWrite: 500,
  /** An open room is saved this often even if nothing happens in it, so that its age says when it was last open. */
  refreshRoomMs: 5 * 60_000,
  /** After this, nobody is coming back to a saved seat or match. */
  staleCheckpointMs: 60 * 60_000,
  /** A match that has outlived this many nodes may be what ended them, and is not resumed. */
  deathsPerMatch: 2,
  /** After this much more play, a match is no longer held to blame for a node's death. */
  forgiveDeathMs: 60_000,
  /** How long a room's changes may wait while its address has used up its share of work. */
  longestSaveWaitMs: 10_000,
  unsavedMatches: 5000,
  unsavedBytes: 64 * 1024 * 1024,
  /** For each room and kind of record, while the database is away. */
  unsavedRecords: 4,
  waitingQueries: 512,
  waitForQueryMs: 4000,
  /** How long a request waits for writes before it goes on without them. */
  waitForWriteMs: 1500,
  /** How long a stopping server tries to save. */
  lastWriteMs: 3000,

  matchesListed: 50,
  firstPruneMs: 60_000,
  pruneEveryMs: 10 * 60_000,
  finishRemovalsEveryMs: 10_000,
} as const;

export const DEFAULT_RETENTION = {
  keepMatchDays: 90,
  keepMatchMegabytes: 1024,
  keepRoomDays: 365,
  keepRooms: 100_000,
  keepRoomMegabytes: 1024,
};

export type Retention = typeof DEFAULT_RETENTION;
