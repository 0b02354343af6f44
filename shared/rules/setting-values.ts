// The values that settings may take. They are not in the schema's file, because the page needs them without Zod.

export const BOT_LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The computer snakes' names, one for every seat, in the order in which they fill a room. */
export const CHARACTERS =
  `Nibbles Fang Slinky Pretzel Rattles Ribbon Ziti Lasso Hissy Fusilli Zigzag Bramble Licorice
  Tangle Ripple Udon Swoosh Meander Squiggle Knot Bootlace Curly Sidewind Slither Loopy Coil Scales Hula Twisty Spiral
  Wriggle Helix`.split(/\s+/);

export const SPEEDS_MS = { easy: 150, medium: 100, hard: 50 } as const;

export const PICKUPS = ["ghost", "shield", "magnet", "slow", "golden"] as const;
export type Pickup = (typeof PICKUPS)[number];

/** What a helping hand gives one player: a wait before a crash, or a gentler pace. */
export const HELPS = ["leeway", "pace"] as const;
export type Help = (typeof HELPS)[number];

export const RANGES = {
  width: [5, 200],
  height: [5, 200],
  tickMs: [30, 1000],
  startLength: [1, 1000],
  maxLength: [1, 40_000],
  lives: [1, 99],
  graceTicks: [0, 5],
  foodCount: [0, 2000],
  fruitSeed: [0, 4_294_967_295],
  hunger: [1, 10_000],
  killPoints: [0, 1000],
  maxPlayers: [1, 32],
  bots: [0, 32],
  botsJoinAtScore: [0, 1_000_000],
  extraLifeEvery: [10, 1_000_000],
  respawnMs: [0, 10_000],
  spawnShieldMs: [0, 10_000],
  teams: [2, 4],
  wallsCloseAfterMs: [3000, 3_600_000],
  wallsCloseEveryMs: [1000, 60_000],
  roundMs: [1000, 3_600_000],
  roundsToWin: [1, 20],
  maxRounds: [1, 20],
} as const satisfies Record<string, readonly [min: number, max: number]>;

export const CHOICES = {
  edges: ["solid", "wrap"],
  headOn: ["both-die", "longer-wins"],
  botLevel: [...BOT_LEVELS, "adaptive"],
  lateJoin: ["at-once", "next-round"],
  startPlace: ["centre", "random"],
  startShape: ["laid-out", "unrolling"],
  scoring: ["flat", "by-length"],
  speedUp: ["none", "percent", "by-length"],
  winBy: ["score", "last-alive"],
} as const;

/** Settings that let an old replay play with a fault that has since been mended. Every new match has these values. */
export const MENDED = {
  anyFirstFruit: false,
  fruitBlocksSpawns: false,
  returnsFromZero: false,
  leaversLoseWins: false,
};
