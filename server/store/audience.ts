// Who can come across a finished match, and the names in its replay. Replays are read here, off the rooms' thread.

import { readLog } from "../../shared/replay/log.ts";
import { readReplay, renameInReplay } from "../../shared/replay/read-file.ts";
import { required } from "./damage.ts";
import type { Database } from "./database.ts";
import { boardTables, type Store } from "./feature.ts";
import { readRoom } from "./rooms.ts";

/** The room that these matches were played in, unless it or they have been cleared away. */
export async function roomOfMatches(
  database: Database,
  ids: string[],
): Promise<{ code: string; wasListed: boolean } | null> {
  if (ids.length === 0) return null;
  const match = await database.db
    .selectFrom("matches")
    .select("code")
    .where("id", "in", ids)
    .executeTakeFirst();
  const room = match?.code && (await readRoom(database, match.code));
  return room ? { code: room.info.code, wasListed: room.info.wasListed } : null;
}

/** Whether a score board links to the match's replay. */
export async function isOnBoard(store: Store, matchId: string): Promise<boolean> {
  for (const table of boardTables(store)) {
    const rows = store.db.selectFrom(table).select("match_id").where("match_id", "=", matchId);
    if (await rows.executeTakeFirst()) return true;
  }
  return false;
}

/** Every name in this match's replay file. */
export async function namesInReplay(_: Database, id: string, file: Uint8Array): Promise<string[]> {
  const { log } = required("replays", { match_id: id }, () => readReplay(file));
  const names = new Set<string>();
  for (const entry of readLog(log)) if (entry.type === "badge") names.add(entry.badge.name);
  return [...names];
}

/** A copy of a replay file with these names replaced. */
export async function renamedReplay(
  _: Database,
  file: Uint8Array,
  names: Map<string, string>,
): Promise<Uint8Array> {
  return renameInReplay(file, (name) => names.get(name) ?? name);
}
