// What both ends of a socket must agree on. The schemas are elsewhere, so that the page need not load Zod.
import { msg } from "../words.ts";

export const PROTOCOL_VERSION = 1;

/** The format in which deltas are written. A client that names an older one, or none, gets whole snapshots. */
export const DELTA_FORMAT = 4;

export const PHASES = ["lobby", "countdown", "playing", "paused", "results"] as const;
export type Phase = (typeof PHASES)[number];

/** Whether a room keeps ticking in this phase. In the others it sends one tick as the phase begins, and stops. */
export const isTicking = (phase: Phase): boolean => phase === "playing" || phase === "countdown";

export const CLOSE_CODES = {
  left: 1000,
  serverStopping: 1001,
  flood: 1008,
  tooLarge: 1009,
  roomFailed: 1011,
  roomMoved: 1012,
  tryLater: 1013,
  badProtocol: 4000,
  joinTimeout: 4001,
  replaced: 4002,
  kicked: 4003,
  roomNotFound: 4004,
  notAdmitted: 4005,
} as const;

export const COLOURS = ["orange", "sky", "green", "yellow", "pink", "blue", "red", "silver"] as const;
export type Colour = (typeof COLOURS)[number];

export const PATTERNS = ["plain", "stripes", "dots", "spine", "dashes", "bands"] as const;
export type Pattern = (typeof PATTERNS)[number];

export interface Look {
  colour: Colour;
  pattern: Pattern;
}

/** Earned with stars and medals. A hat belongs to a member of a room, so no snapshot or replay has it. */
export const HATS = ["party", "bow", "cap", "cowboy", "viking", "wizard", "sprout", "chef", "top"] as const;
export type Hat = (typeof HATS)[number];

export const EMOTES = ["wave", "laugh", "wow", "cry", "fire", "good-game"] as const;
export type Emote = (typeof EMOTES)[number];

/** What can be said with one tap, and all that can be said in a classroom. */
export const PHRASES = {
  hello: msg("Hello!"),
  "good-luck": msg("Good luck!"),
  "nice-move": msg("Nice move!"),
  oops: msg("Oops!"),
  wait: msg("Wait for me!"),
  again: msg("One more?"),
  thanks: msg("Thanks!"),
  bye: msg("Bye!"),
} as const;
export type Phrase = keyof typeof PHRASES;
export const PHRASE_IDS = Object.keys(PHRASES) as Phrase[];

export const MAX_NAME_LETTERS = 16;
export const MAX_ROOM_NAME_LETTERS = 32;
export const MAX_MUTED_IDS = 128;
export const MAX_CHAT_LETTERS = 200;
/** A secret must be hard to guess, since it is all that ties a player to their records. */
export const MIN_SECRET_CHARACTERS = 16;

export const SEAT_HOLD_MS = 60_000;
export const PROBE_EVERY_MS = 1000;
