// What the rooms' thread and the store's thread both know of players. It loads no Kysely.
import type { Device, ProfileChange } from "../../shared/protocol/players.ts";
import { hashSecret, newToken } from "../lib/secrets.ts";

/** docs/limits.md lists these. */
export const PLAYER_LIMITS = {
  records: 500_000,
  /** For each player. One more pushes out the one that was seen longest ago. */
  devices: 50,
  keys: 5,
  codesEach: 5,
  codes: 10_000,
  codeMs: 10 * 60_000,
  /** Wrong link codes from all addresses together, on each node. */
  wrongCodes: { burst: 600, perSecond: 0.5 },
  /** How often a node looks for the other nodes' changes, and how long they are there to be found. */
  pollChangesMs: 400,
  keepChangesMs: 60_000,
  /** Devices whose player a node remembers, for when its database is away. */
  remembered: 50_000,
  /** Devices that it has not met, and lets play meanwhile. */
  guests: 5000,
  waitingSightings: 2000,
  /** The stored rooms that an erasure rewrites at once. Any others follow when they open. */
  roomsErasedFrom: 1000,
  writeSightingsMs: 2000,
} as const;

export interface Identity {
  /** The player's private key, which stored rows hold in `player`. */
  player: string;
  /** The hash of the secret that was shown. */
  device: string;
}

export type PlayerChange =
  | { type: "joined"; from: string; to: string }
  | { type: "withdrawn"; player: string; device: string }
  /** `heir` is the new key that a banned player's devices have. `formerKeys` are those that had joined the player. */
  | { type: "erased"; player: string; heir?: string; formerKeys: string[] };

export type DeviceKind = Pick<Device, "browser" | "system">;

/** A player was here. */
export interface Sighting {
  player: string;
  payer?: string;
  device?: string;
  kind?: DeviceKind;
  /** What they asked for as they entered a room. It fills only the gaps of a settled profile. */
  wished?: ProfileChange;
  /** What they changed on purpose. */
  chosen?: ProfileChange;
  settles?: boolean;
}

/** The hash of a link code, or the hashes that a private key or a secret may have. `onlyFrom` is the payer who must have asked for the code. */
export type Proof = { code: string; onlyFrom?: string } | { devices: string[] };

export const newPlayerKey = (): string => hashSecret(newToken());

/** What may be shown of a player's key. */
export const publicId = (key: string): string =>
  Buffer.from(hashSecret(`id of ${key}`), "base64url").toString("hex", 0, 10);

export const deviceId = (device: string): string => publicId(`device ${device}`);
