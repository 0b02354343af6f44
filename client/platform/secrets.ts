// A secret is how the server knows this browser as one of a player's devices.
// There is one for each player at this keyboard.
import { signal } from "@preact/signals";
import { MIN_SECRET_CHARACTERS } from "../../shared/protocol/constants.ts";
import { MAX_LOCAL_PLAYERS } from "../input/keyboard.ts";
import { readStored, writeStored } from "./storage.ts";

const SECRET_BYTES = 16;
const SECRET = new RegExp(`^[\\w-]{${MIN_SECRET_CHARACTERS},${4 * SECRET_BYTES}}$`);

const isSecret = (text: unknown): text is string => typeof text === "string" && SECRET.test(text);

/** A random secret in hex. `crypto.randomUUID` is not used, because it needs HTTPS. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `isNew` holds from when the secrets are made until the server has said that its cookie has no older ones. */
let isNew = false;
const current: string[] = [];

function store(): void {
  writeStored("localStorage", "identity", { secrets: current, ...(isNew && { isNew }) });
}

function take(found: unknown): void {
  for (let player = 0; player < MAX_LOCAL_PLAYERS; player++) {
    const secret: unknown = Object(found)[player];
    current[player] = isSecret(secret) ? secret : newSecret();
  }
  store();
}

function load(): void {
  const stored = readStored("localStorage", "identity");
  isNew = stored.isNew === true || !isSecret(Object(stored.secrets)[0]);
  take(stored.secrets);
}

load();

export const secrets: readonly string[] = current;

/** Rises whenever the first secret may have become another player's, and so what the page has loaded is stale. */
export const playerRefreshes = signal(0);

export const areSecretsNew = (): boolean => isNew;

/** Takes the secrets that the server's cookie holds. */
export function settleSecrets(kept: string[]): void {
  isNew = false;
  take(kept);
}

// Another tab may get older secrets back, and this one must not go on earning under the new ones.
addEventListener("storage", ({ key, newValue }) => {
  if (key === "snakepit.identity" && newValue) load();
});
