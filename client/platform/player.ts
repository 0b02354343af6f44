// Keeps this browser and the server agreed on who plays here.
import { post } from "./api.ts";
import { chosenProfile, isClassroom } from "./preferences.ts";
import { areSecretsNew, playerRefreshes, secrets, settleSecrets } from "./secrets.ts";

/** How long a browser with no storage keeps its first screen back, to learn whether it is known. */
const PATIENCE_MS = 1500;

/** A first game can do without this, so it is no part of the first load. */
const syncProfile = (): Promise<unknown> =>
  import("./profile-sync.ts").then((sync) => sync.syncProfile()).catch(() => null);

/** Call this after a join or an erasure. It reloads all that the page shows of the player, and other tabs follow. */
export async function refreshPlayer(): Promise<void> {
  await syncProfile();
  playerRefreshes.value++;
}

/** Renews the server's cookie. Returns whether it has given a browser that lost its storage its secrets back. */
async function showCookie(): Promise<boolean> {
  const port = location.port || (location.protocol === "https:" ? 443 : 80);
  const isNew = areSecretsNew();
  const { secrets: kept } = await post<{ secrets: string[] }>(`cookie/${port}`, { secrets, isNew });
  if (!isNew) return false;
  const isBack = kept[0] !== secrets[0];
  // If the answer comes late, or on a later visit, the new secret may have been played on.
  if (isBack && chosenProfile().name) await post("progress/carry", { to: kept[0] });
  settleSecrets(kept);
  return isBack;
}

/** Resolves once the first screen can show the right name. A newcomer waits for one answer, and most others for none. */
export async function followPlayer(): Promise<void> {
  const mustWait = areSecretsNew() || isClassroom;
  const isKnown = showCookie()
    .catch(() => false)
    .then((isBack) => {
      const synced = isBack ? refreshPlayer() : syncProfile();
      return (isBack || isClassroom) && synced;
    });
  if (mustWait) await Promise.race([isKnown, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
