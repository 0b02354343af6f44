// What rooms ask about the players that they name.
import type { TokenHolder } from "../rooms/members/members.ts";
import type { PlayerChanges } from "../rooms/people.ts";
import type { Database } from "../store/database.ts";
import { formerKeys, playersOfDevices } from "../store/player-keys.ts";
import { PLAYER_LIMITS } from "./identity.ts";

/** Which of these keys are no longer a player's, and which of these devices no longer their player's. */
export async function changesAmong(
  { snapshot }: Database,
  keys: readonly string[],
  holders: readonly TokenHolder[],
): Promise<PlayerChanges> {
  const devices = holders.map(({ device }) => device);
  const named = [...new Set([...keys, ...holders.map(({ player }) => player)])];
  // At one moment, or a join between the two reads would look like a withdrawal.
  const [owners, former] = await snapshot(
    async (trx) => [await playersOfDevices(trx, devices), await formerKeys(trx, named)] as const,
  );
  const withdrawn = holders.filter(
    ({ player, device }) => owners.get(device) !== (former.get(player) ?? player),
  );
  return { moved: Object.fromEntries(former), withdrawn: withdrawn.map(({ device }) => device) };
}

/** The codes of the rooms that no node has open, and that name any of these keys. */
export async function storedRoomsNaming({ db }: Database, keys: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom("rooms")
    .select("code")
    .where("owner", "is", null)
    .where((eb) => eb.or(keys.map((key) => eb("state", "like", `%"${key}"%`))))
    .orderBy("saved_at", "desc")
    .limit(PLAYER_LIMITS.roomsErasedFrom)
    .execute();
  return rows.map(({ code }) => code);
}
