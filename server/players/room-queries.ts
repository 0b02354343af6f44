// What rooms ask about the players that they name.
import type { PlayerChanges } from "../rooms/people.ts";
import type { Database } from "../store/database.ts";
import { type Identity, PLAYER_LIMITS } from "./identity.ts";
import { formerKeys, playersOfDevices } from "./records.ts";

/** `holders` are the devices that hold a room's tokens, each with the player that it was then. */
export async function changesAmong(
  { db }: Database,
  keys: readonly string[],
  holders: readonly Identity[],
): Promise<PlayerChanges> {
  const owners = await playersOfDevices(
    db,
    holders.map(({ device }) => device),
  );
  const former = await formerKeys(db, [...new Set([...keys, ...holders.map(({ player }) => player)])]);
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
