// A player's recent rooms, so that the home screen can offer them on any device and at any address.
import type { Cancel } from "../../../shared/clock.ts";
import { every } from "../../../shared/clock.ts";
import { isWorthReturningTo } from "../../../shared/protocol/recent-rooms.ts";
import { requireAsker } from "../../http/parts.ts";
import { oneAtATime } from "../../lib/async.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import type { Visit } from "./queries.ts";

const WRITE_EVERY_MS = 2000;
const MOST_WAITING = 10_000;

export function recentRoomsFeature({ node, players, services }: FeatureParts): Feature {
  const waiting = new Map<string, Visit>();
  let stopWriting: Cancel | undefined;

  function note(visit: Visit): void {
    const key = visit.player + visit.code;
    if (waiting.size < MOST_WAITING && visit.at >= (waiting.get(key)?.at ?? 0)) waiting.set(key, visit);
  }

  /** Visits that the database does not take wait for the next time. */
  const write = oneAtATime(async () => {
    const visits = [...waiting.values()];
    waiting.clear();
    if (visits.length > 0) await node.store.query("noteVisits", visits).catch(() => visits.forEach(note));
  });

  return {
    rooms: {
      // Older releases noted no visits.
      opened(room) {
        if (!isWorthReturningTo(room.setup, room.people.regulars.length)) return;
        for (const player of room.people.regulars) note({ player, code: room.code, at: 0 });
      },

      joined(room) {
        if (!isWorthReturningTo(room.setup, room.people.regulars.length)) return;
        for (const { identity: player, tokenHash, client, bot } of room.members.all)
          if (client && !bot && player !== tokenHash)
            note({ player, code: room.code, at: services.wallTime(), payer: client.budget?.id });
      },
    },

    addRoutes(app) {
      app.get("/api/me/rooms", async ({ headers }) => {
        const { player } = await requireAsker(players, headers);
        await write();
        return { rooms: await node.store.query("recentRooms", player) };
      });
    },

    async start() {
      stopWriting = every(node.clock, WRITE_EVERY_MS, write);
    },

    async stop() {
      stopWriting?.();
      await write();
    },
  };
}
