// A secret is all that ties a player to their scores. There is one for each player at this keyboard.
import { MIN_SECRET_CHARACTERS } from "../../shared/protocol/constants.ts";
import { MAX_LOCAL_PLAYERS } from "../input/keyboard.ts";
import { readStored, writeStored } from "./storage.ts";

const SECRET_BYTES = 16;
const SECRET = new RegExp(`^[\\w-]{${MIN_SECRET_CHARACTERS},${4 * SECRET_BYTES}}$`);

export const isSecret = (text: unknown): text is string => typeof text === "string" && SECRET.test(text);

/** A random secret in hex. `crypto.randomUUID` is not used, because it needs HTTPS. */
function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function load(): string[] {
  const stored = Object(readStored("localStorage", "identity").secrets);
  const secrets = Array.from({ length: MAX_LOCAL_PLAYERS }, (_, player) => {
    const secret: unknown = stored[player];
    return isSecret(secret) ? secret : newSecret();
  });
  writeStored("localStorage", "identity", { secrets });
  return secrets;
}

const current = load();

export const secrets: readonly string[] = current;

/** Makes this browser's first player the same person as on another device. */
export function adoptSecret(secret: string): void {
  current[0] = secret;
  writeStored("localStorage", "identity", { secrets });
}

// Another tab may adopt a secret, and this one must not go on earning under the old one.
addEventListener("storage", ({ key, newValue }) => {
  if (key === "snakepit.identity" && newValue) Object.assign(current, load());
});
