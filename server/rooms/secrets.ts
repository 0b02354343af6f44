import { randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "../../shared/protocol/room-code.ts";

export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

export function matchesToken(token: string, shown: string | undefined): boolean {
  const [a, b] = [Buffer.from(token), Buffer.from(shown ?? "")];
  return a.length === b.length && timingSafeEqual(a, b);
}

export function newRoomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

export function newSeed(): number {
  return randomInt(2 ** 32);
}
