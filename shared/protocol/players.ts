// A player as the routes under `/api/me` show them. The page imports only the types, so that it need not load Zod.
import { z } from "zod";
import { COLOURS, HATS, PATTERNS } from "./constants.ts";

/** The body of `PATCH /api/me`. A field that is left out stays as it is. */
export const profileSchema = z.object({
  name: z.string().optional(),
  colour: z.enum(COLOURS).optional(),
  pattern: z.enum(PATTERNS).optional(),
  hat: z.enum(HATS).nullable().optional(),
});

export type ProfileChange = z.infer<typeof profileSchema>;

/** `null` stands for what the player has not chosen. */
export type PlayerProfile = { [Field in keyof ProfileChange]-?: NonNullable<ProfileChange[Field]> | null };

export interface Device {
  id: string;
  /** Such as "Safari" and "iPhone", where the device has said. */
  browser: string | null;
  system: string | null;
  /** Whether it is a private key, and no browser. */
  isKey: boolean;
  /** Whether it is the one that asks. */
  current: boolean;
  seenAt: number;
}

export interface Me extends PlayerProfile {
  id: string;
  /** The last seen comes first. */
  devices: Device[];
}

/** The body of `POST /api/me/link`: a link code, a private key, or the secret of a `/carry` link. */
export const linkSchema = z.object({ code: z.string().max(200) });

export interface LinkCode {
  code: string;
  expiresInMs: number;
}

/** The answer of `POST /api/me/keys`. `id` is the key's among the devices. */
export interface PrivateKey {
  id: string;
  key: string;
}

/** The answer of `GET /api/me/data`. Each feature that keeps something adds its own fields to `kept`. */
export interface PlayerData extends Me {
  kept: Record<string, unknown>;
}

/** A room that a player has been in. `at` is when, in milliseconds since 1970, or 0 if that is not known. */
export interface RecentRoom {
  code: string;
  at: number;
}
