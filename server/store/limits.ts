/** Every bound and period of the store. docs/limits.md lists them. */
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
  waitingReads: 512,
  waitForReadMs: 4000,
  /** How long a request waits for writes before it goes on without them. */
  waitForWriteMs: 1500,
  /** How long a stopping server tries to save. */
  lastWriteMs: 3000,

  matchesListed: 50,
  /** These scores are shown, and keep their replays. */
  scoresShown: 50,
  /** Personal bests, over all boards. */
  scores: 2_000_000,
  cups: 20_000,
  cupBytes: 256 * 1024 * 1024,
  /** For each room, while the database is away. */
  unsavedCups: 4,
  /** Players whose stars are kept. */
  progress: 100_000,
  /** How long a daily course can be played, and its ghosts are kept. */
  dailyDays: 365,
  /** Far more than a round of play logs. A run whose log has been padded keeps its score, and has no ghost. */
  ghostBytes: 16 * 1024,
  dailyGhosts: 100_000,
  /** Over all days. Medals and streaks are counted from these. */
  dailyScores: 2_000_000,
  bans: 10_000,
  reports: 1000,
  keepReportDays: 14,
  /** How long the admin waits for the other nodes, and how often they look for orders. */
  orderMs: 3000,
  pollOrdersMs: 400,
  firstPruneMs: 60_000,
  pruneEveryMs: 10 * 60_000,
} as const;

export interface Retention {
  keepMatchDays: number;
  keepMatchMegabytes: number;
  keepRoomDays: number;
  keepRooms: number;
  keepRoomMegabytes: number;
}

export const DEFAULT_RETENTION: Retention = {
  keepMatchDays: 90,
  keepMatchMegabytes: 1024,
  keepRoomDays: 365,
  keepRooms: 100_000,
  keepRoomMegabytes: 1024,
};
