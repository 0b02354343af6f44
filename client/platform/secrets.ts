// A secret is all that ties a player to their scores. There is one for each player at this keyboard.
import { MIN_SECRET_CHARACTERS } from "../../shared/protocol/constants.ts";
import { MAX_LOCAL_PLAYERS } from "../input/keyboard.ts";
import { readStored, writeStored } from "./storage.ts";

const SECRET_BYTES = 16;
const SECRET = new RegExp(`^[\\w-]{${MIN_SECRET_CHARACTERS},${4 * SECRET_BYTES}}$`);

/** A random secret in hex. `crypto.randomUUID` is not used, because it needs HTTPS. */
function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function load(): string[] {
  const stored = Object(readStored("localStorage", "identity").secrets);
  const secrets = Array.from({ length: MAX_LOCAL_PLAYERS }, (_, player) => {
    const secret: unknown = stored[player];
    return typeof secret === "string" && SECRET.test(secret) ? secret : newSecret();
  });
  writeStored("localStorage", "identity", { secrets });
  return secrets;
}

export const secrets: readonly string[] = load();
