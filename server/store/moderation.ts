// What a host does about an offensive name or a cheated score. Both are safe beside a running server.
import type { Result } from "../../shared/protocol/records.ts";
import { renameInReplay } from "../../shared/replay/read-file.ts";
import { readsAlike } from "../lib/text.ts";
import type { SavedRoom } from "../rooms/saved.ts";
import type { Database } from "./database.ts";
import { pagesOf } from "./pages.ts";
import { BOARD } from "./tables.ts";

export const REPLACEMENT_NAME = "Removed";

type Named = { name: string };

/** Replaces the name, however it is capitalized or spaced, wherever it is stored. Returns the rows changed. */
export async function removeName({ db, write }: Database, name: string): Promise<Record<string, number>> {
  const changed = { scores: 0, matches: 0, replays: 0, rooms: 0 };
  const isIt = (other: string): boolean => readsAlike(other, name);
  /** Returns whether there was anything to replace. */
  const replaceIn = (bearers: Named[]): boolean => {
    const found = bearers.filter((bearer) => isIt(bearer.name));
    for (const bearer of found) bearer.name = REPLACEMENT_NAME;
    return found.length > 0;
  };

  for await (const rows of pagesOf(db, "scores")) {
    for (const row of rows.filter((each) => isIt(each.name))) {
      const key = Object.fromEntries([...BOARD, "player" as const].map((column) => [column, row[column]]));
      await write((trx) =>
        trx
          .updateTable("scores")
          .set({ name: REPLACEMENT_NAME })
          .where((eb) => eb.and(key))
          .execute(),
      );
      changed.scores++;
    }
  }

  for await (const rows of pagesOf(db, "matches")) {
    for (const row of rows) {
      const results: Result[] = JSON.parse(row.results);
      if (!replaceIn(results)) continue;
      await write((trx) =>
        trx
          .updateTable("matches")
          .set({ results: JSON.stringify(results) })
          .where("id", "=", row.id)
          .execute(),
      );
      changed.matches++;
    }
  }

  for await (const rows of pagesOf(db, "replays")) {
    for (const row of rows) {
      const before = new Uint8Array(row.bytes);
      const bytes = renameInReplay(before, (other) => (isIt(other) ? REPLACEMENT_NAME : other));
      if (Buffer.compare(before, bytes) === 0) continue;
      await write((trx) =>
        trx.updateTable("replays").set({ bytes }).where("match_id", "=", row.match_id).execute(),
      );
      changed.replays++;
    }
  }

  const renamed = (state: string): string | null => {
    const room: SavedRoom = JSON.parse(state);
    const { info } = room;
    return replaceIn([
      info,
      ...info.players,
      ...info.spectators,
      ...info.standings,
      ...(info.lineUp ?? []),
      ...(info.lastMatch?.results ?? []),
    ])
      ? JSON.stringify(room)
      : null;
  };
  for await (const rows of pagesOf(db, "rooms")) {
    for (const { code } of rows.filter(({ state }) => renamed(state))) {
      await write(async (trx) => {
        // An open room would save the name again. Taken from its node, it reopens from this row.
        const room = trx.updateTable("rooms").where("code", "=", code);
        const taken = await room
          .set((eb) => ({ owner: null, epoch: eb("epoch", "+", 1) }))
          .returning("state")
          .execute();
        for (const { state } of taken) await room.set({ state: renamed(state) ?? state }).execute();
      });
      changed.rooms++;
    }
  }
  return changed;
}

/** Takes a match's scores, or one name's among them, off every board. Returns the rows removed. */
export function removeScore({ write }: Database, matchId: string, name?: string): Promise<number> {
  return write(async (trx) => {
    const rows = await trx.selectFrom("scores").select("name").where("match_id", "=", matchId).execute();
    const names = rows
      .map((row) => row.name)
      .filter((other) => name === undefined || readsAlike(other, name));
    if (names.length > 0)
      await trx.deleteFrom("scores").where("match_id", "=", matchId).where("name", "in", names).execute();
    return names.length;
  });
}
