/** Every bound and time-out on the server. docs/limits.md lists them. */
export const LIMITS = Object.freeze({
  rooms: 2000,
  /** Above this, each room that opens closes one that nobody is in. */
  roomsBeforeEviction: 1500,
  listedRooms: 50,
  spectators: 5000,
  spectatorsPerRoom: 64,
  standingsPerRoom: 64,
  visitorsPerRoom: 128,
  mutesPerRoom: 128,
  loggedInputsPerMatch: 500,
  /** An empty room closes after this, and is then only in the database. It must be longer than a seat is held. */
  emptyRoomMs: 90_000,
  /** A listed room stays open longer, because only open rooms are in the public list. */
  emptyListedRoomMs: 10 * 60_000,
  /** After a restart, how long the first player back waits for the others. */
  regroupMs: 2500,
  idleWarningMs: 60_000,
  idleBenchMs: 75_000,
  /** How long a stand-in steers in one round of a game that the last snake alive wins. */
  standInLastAliveMs: 10_000,
  /** How long a stand-in may steer in a match before the score no longer ranks. A reload takes less. */
  standInGraceMs: 5000,
  /** How long a solo match waits for its player, whose phone may be locked. */
  soloHoldMs: 60 * 60_000,
  /** How much of a solo match a cut can undo. It covers `silenceMs`, after which the match pauses. */
  rewindMs: 3000,
  /** The wait for a start once half of the players are ready. */
  readyStartMs: 15_000,
  /** In an attended room, the wait once all are ready for another match. */
  rematchStartMs: 3000,
  /** The longest that a ready player waits for people who do nothing, and the length of a hold. */
  longestReadyWaitMs: 60_000,
  /** A checkpoint holds the whole game at least this often. Those in between only add to the replay log. */
  checkpointStateEveryMs: 10_000,
  searchThreads: 8,
  waitingSearches: 256,
  /** When a tick starts this late, computer snakes look only one move ahead. */
  hurryAfterMs: 10,
  /**
   * A round that every player is out of runs fast for at most `ticks`, on at most `threadShare` of the rooms' thread,
   * and only while the loads of the server and of its address are below `loadShare` of their limits.
   */
  fastForward: { shortestTickMs: 3, ticks: 5000, threadShare: 1 / 3, loadShare: 0.5 },
  /**
   * The bytes of its description that a room sends one member. Each message counts as at least `leastBytes`. With more
   * than `crowd` connected, changes always gather for a moment.
   */
  roomMessages: { burst: 200_000, perSecond: 20_000, leastBytes: 2000, crowd: 16 },
  chat: { burst: 5, perSecond: 1 },
  /** Changes of a member's name, look, role or presence during a match, each of which goes into its replay. */
  loggedChanges: { burst: 20, perSecond: 1 },
  /** How long someone whom the host has removed is kept out of that room. */
  kickMs: 60 * 60_000,

  /** A load is the milliseconds of measured work in each second. This is the most for all rooms together. */
  load: 900,
  loadPerAddress: 500,
  /** In milliseconds of measured work, for each address. A burst fits a class in which everyone starts a game at once. */
  commandWork: { burst: 750, perSecond: 100 },
  /**
   * The part of that work which comes in pieces of over `fromMs`. These hold up every request, so a burst is short. A
   * piece counts as at most `mostMs` here, so that on a slow machine one room can still be made, joined and started.
   */
  slowCommandWork: { burst: 200, perSecond: 100, fromMs: 10, mostMs: 60 },
  /** The same for saving and reopening its rooms. */
  storageWork: { burst: 750, perSecond: 100 },
  snapshotBytes: { burst: 50_000_000, perSecond: 25_000_000 },
  /** A refusal costs several times what a good message does. */
  refusalsPerAddress: { burst: 10_000, perSecond: 1000 },

  /** Enough for the largest map. */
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
} as const);
