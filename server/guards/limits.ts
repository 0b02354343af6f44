/** The bounds on requests, connections and addresses. docs/limits.md lists them. */
export const EDGE_LIMITS = {
  /** The default of `--limit-per-address`. A higher one raises the rates in proportion. */
  socketsPerAddress: 200,
  /** Connections for plain requests, on top of the sockets. A browser keeps up to six open. */
  connectionsPerAddress: 800,
  /** For each address. Sized for a class of 60 who all do the same thing at once. */
  rates: {
    requests: { burst: 2000, perSecond: 300 },
    newRooms: { burst: 600, perSecond: 2 },
    newTournaments: { burst: 60, perSecond: 1 / 60 },
    wrongCodes: { burst: 300, perSecond: 0.5 },
    wrongPasswords: { burst: 120, perSecond: 0.1 },
    /** `--limit-per-address` neither raises nor lifts these two. */
    wrongAdminPasswords: { burst: 10, perSecond: 1 / 60 },
    wrongLinkCodes: { burst: 30, perSecond: 0.1 },
    playerChanges: { burst: 600, perSecond: 2 },
    workshopSaves: { burst: 4000, perSecond: 100 },
    reports: { burst: 30, perSecond: 1 / 120 },
    claims: { burst: 120, perSecond: 0.1 },
    progressChanges: { burst: 60, perSecond: 0.1 },
    scrapes: { burst: 60, perSecond: 2 },
  },
  /** A list of rooms with large maps, or a long replay, counts as several requests. */
  answerBytesPerRequest: 32 * 1024,
  rememberedRates: 50_000,
  rememberedCodes: 50_000,

  sockets: 20_000,
  connections: 30_000,
  fragmentsPerMessage: 64,
  headersMs: 10_000,
  requestMs: 30_000,
  /** Longer than proxies keep a connection, so that they close it first. Caddy keeps one for two minutes. */
  keepAliveMs: 130_000,
};

export type EdgeLimits = typeof EDGE_LIMITS;
