// What a room tells its club, apart from its matches.

import type { Person } from "../../../shared/features/club/club.ts";
import { type CupRecord, leadersIn } from "../../../shared/features/cup/cup.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { newId } from "../../lib/secrets.ts";
import { requireCreator } from "../../rooms/commands.ts";
import type { OpenRoom, RoomHooks } from "../../rooms/interfaces.ts";

export type CupWon = { id: string; at: number; matchIds: string[]; winners: (Person & { player: string })[] };
export type SeasonEnd = { id: string; at: number };
export type Removal = { at: number; people: { player: string }[] };

/** There is none for a program or a computer snake. */
function playerWith({ history, members }: OpenRoom, id: string): string | undefined {
  const hasId = (each: { id: string }): boolean => each.id === id;
  const member = members.all.find(hasId);
  if ((member ?? history.describe().standings.find(hasId))?.bot) return undefined;
  return member?.identity ?? history.identities[id] ?? members.visitors.save().find(hasId)?.identity;
}

function cupWon(room: OpenRoom, { id, endedAt, games, table }: CupRecord): CupWon {
  const winners = leadersIn(table).flatMap(({ id, name, colour, pattern }) => {
    const player = playerWith(room, id);
    return player ? { id, name, colour, pattern, player } : [];
  });
  return { id, at: endedAt, matchIds: games.flatMap(({ matchId }) => matchId ?? []), winners };
}

function endSeason(room: OpenRoom): void {
  const { cup } = room.describe();
  if (room.setup.challenge) throw new Refusal("not-allowed", "A challenge has no seasons.");
  if (room.inMatch || (cup && cup.stage !== "ceremony"))
    throw new Refusal("not-allowed", msg("A season cannot end during a match or a cup."));
  room.history.clearStandings();
  // By the clock that dates the matches.
  room.events.emit("recorded", { feature: "club-season", data: { id: newId(), at: Date.now() } });
}

export const CLUB_HOOKS: RoomHooks = {
  opened(room) {
    room.events.on("recorded", ({ feature, data }) => {
      if (feature === "cup")
        room.events.emit("recorded", { feature: "club-cup", data: cupWon(room, data as CupRecord) });
    });
  },

  handle(room, member, command) {
    if (command.type === "end-season") {
      requireCreator(room, member, "end the season");
      endSeason(room);
      return true;
    }
    // The room removes the row afterwards, and with it all that says whose it was.
    const player = command.type === "remove-standing" && playerWith(room, command.id);
    if (player && command.id in room.history.identities) {
      requireCreator(room, member, "remove a row of the standings");
      room.events.emit("recorded", {
        feature: "club-removal",
        data: { at: Date.now(), people: [{ player }] },
      });
    }
    return false;
  },
};
