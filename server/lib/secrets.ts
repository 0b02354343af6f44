import { hash, randomBytes, randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "../../shared/protocol/room-code.ts";

export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

/** Secrets are stored and compared only as hashes, so neither the database nor timing gives one away. */
export function hashSecret(secret: string): string {
  return hash("sha256", secret, "base64url");
}

/** For a person to read and type. */
export function newCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

export const newRoomCode = (): string => newCode(CODE_LENGTH);

/** Unguessable, because whoever has a match's id can watch its replay. */
export function newId(): string {
  return randomBytes(10).toString("hex");
}

export function newSeed(): number {
  return randomInt(2 ** 32);
}
