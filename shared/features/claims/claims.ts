// "That's me": a browser asks to be one of a room's regulars, and the server's owner answers.

/** docs/limits.md lists these. */
export const CLAIM_LIMITS = {
  kept: 500,
  lastsMs: 60 * 60_000,
  /** How many the owner is sent at a time. */
  listed: 40,
  /** How long a claim goes unseen before the owner counts as away. */
  ownerAwayMs: 5000,
} as const;

/** A person in a room's standings. */
export interface Regular {
  /** The id of their row. */
  id: string;
  name: string;
  /** Whether they are in the room now. */
  isHere: boolean;
}

export interface Regulars {
  /** Without the asker. */
  regulars: Regular[];
  /** Whether the asker has a row too. */
  isRegular: boolean;
}

export type ClaimState = "waiting" | "approved" | "declined";

/** A claim as its asker sees it. */
export interface OwnClaim {
  id: string;
  /** A short number that the owner sees too, and that tells two askers apart. */
  mark: string;
  state: ClaimState;
  /** Whether it has waited for a while with no page of the owner's showing it. */
  isOwnerAway: boolean;
}

/** A waiting claim as the owner sees it. */
export interface Claim {
  id: string;
  mark: string;
  room: { code: string; name: string };
  regular: Regular;
  /** The asker's name in the room, or `null` if they are not in it. */
  playsAs: string | null;
  /** Such as "Safari, iPhone". It is empty if the device has not said. */
  device: string;
  /** How many others ask to be the same person. */
  rivals: number;
}
