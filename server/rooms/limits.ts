/** Every bound and time-out on the server. docs/limits.md lists them. */
export const LIMITS = {
  rooms: 2000,
  listedRooms: 50,
  spectators: 5000,
  spectatorsPerRoom: 64,
  standingsPerRoom: 64,
  loggedInputsPerMatch: 500,
  leaversPerMatch: 64,
  /** Then the room is only in the database. Longer than a seat's hold. */
  emptyRoomMs: 90_000,
  /** Only open rooms are in the public list. */
  emptyListedRoomMs: 10 * 60_000,
  /** After a restart, how long the first player back waits for the others. */
  regroupMs: 2500,
  idleWarningMs: 60_000,
  idleBenchMs: 75_000,
  /** A round's worth, where outliving the others is the whole game. */
  standInLastAliveMs: 10_000,
  readyStartMs: 15_000,
  searchThreads: 8,
  waitingSearches: 256,
  /** When a tick starts this late, computer snakes only glance. */
  hurryAfterMs: 10,
  bulletins: { burst: 100, perSecond: 10 },
  chat: { burst: 5, perSecond: 1 },

  /** In milliseconds of work, as workload.ts estimates it; for matches, a second. */
  matchWork: 1500,
  matchWorkPerAddress: 520,
  setUpWork: { burst: 500, perSecond: 50 },
  snapshotWork: { burst: 100, perSecond: 50 },
  /** A refusal costs several times what a good message does. */
  refusalsPerAddress: { burst: 10_000, perSecond: 1000 },
  /** The share of recent time spent in ticks above which no match starts. */
  busyShare: 0.8,

  /** Room for the largest map. */
  messageBytes: 48 * 1024,
  bodyBytes: 64 * 1024,
  /** A message costs 1, plus 1 for each whole KiB. */
  messages: { burst: 240, perSecond: 120 },
  /** A socket's latest turns, kept to explain a death. */
  arrivals: 16,
  joinMs: 10_000,
  heartbeatMs: 5000,
  /** A client this far behind skips frames. */
  lagMs: 2500,
  /** A client that has not answered a ping for this long is dropped. */
  deadMs: 15_000,
  /** A client that probes, and then sends nothing for this long, is away. */
  silenceMs: 1700,
  /** A timer this late means that the server itself was held up. */
  stallMs: 250,
  skipAboveBytes: 512 * 1024,
  dropAboveBytes: 4 * 1024 * 1024,
} as const;
