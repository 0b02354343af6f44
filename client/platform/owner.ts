// Being the owner goes with the browser, and not with the player, so joining two players never passes it on.
import { signal } from "@preact/signals";
import { readStored } from "./storage.ts";

/** The owner's key, which lasts, or else the admin password, which is kept until the tab closes. */
const storedOwnerToken = (): string =>
  String(readStored("localStorage", "owner").key ?? readStored("sessionStorage", "admin").password ?? "");

/** What this browser shows to the admin routes. It is empty unless the browser is the owner's. */
export const ownerToken = signal(storedOwnerToken());

// The owner's link usually opens in a tab of its own.
addEventListener("storage", () => {
  ownerToken.value = storedOwnerToken();
});
