// What a host's commands do to the club.

import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { newId } from "../../lib/secrets.ts";
import { requireCreator } from "../../rooms/commands.ts";
import type { OpenRoom, RoomHooks } from "../../rooms/interfaces.ts";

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
  handle(room, member, command) {
    if (command.type === "end-season") {
      requireCreator(room, member, "end the season");
      endSeason(room);
      return true;
    }
    // The room removes the row afterwards, and with it all that says whose it was.
    if (command.type === "remove-standing" && room.history.identities[command.id]) {
      requireCreator(room, member, "remove a row of the standings");
      const people = room.people.among([command.id]);
      room.events.emit("recorded", { feature: "club-removal", data: { at: Date.now() }, people });
    }
    return false;
  },
};
