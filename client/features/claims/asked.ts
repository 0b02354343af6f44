// The claim that this browser has made. It outlasts the tab, because the owner may answer later.
import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../platform/storage.ts";

export interface Asked {
  id: string;
  /** The room's code. */
  code: string;
  /** The name that was picked. */
  name: string;
}

const stored = readStored("localStorage", "claim");

export const asked = signal(stored.id ? (stored as unknown as Asked) : null);

export function keepAsked(claim: Asked | null): void {
  asked.value = claim;
  writeStored("localStorage", "claim", claim);
}
