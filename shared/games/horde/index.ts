// Horde: friends share their lives, and hold out against waves of raiders and a giant now and then.
import { record, uint } from "../../protocol/deltas/codecs.ts";
import { mirrored, withPortals } from "../../rules/maps.ts";
import { msg } from "../../words.ts";
import type { Mode } from "../mode.ts";
import { type Horde, MAX_FRIENDS, type Wave } from "./state.ts";

export const horde: Mode<Horde> = {
  name: msg("Horde"),
  summary: msg("Share your lives, and hold out together against wave after wave."),
  setting: "waves",
  settings: {
    width: 36,
    height: 26,
    map: withPortals(mirrored(36, 26, null, [12, 9, 2, 1], [12, 9, 1, 2]), [4, 4]),
    growsWithPlayers: true,
    tickMs: 130,
    boost: true,
    startLength: 8,
    spawnShieldMs: 4000,
    maxLength: 40,
    headOn: "longer-wins",
    lives: 5,
    foodCount: 5,
    pickups: ["ghost", "shield", "magnet", "slow"],
    maxPlayers: MAX_FRIENDS,
    bots: 0,
    roundMs: null,
  },
  mostSeats: MAX_FRIENDS,
  isCooperative: true,
  keepsScore: true,

  check({ lives, teams, winBy, roundsToWin, maxPlayers }, refuse) {
    if (lives === null)
      refuse(msg("Waves end when the shared lives run out, so they need a number of lives."));
    if (teams !== null || winBy !== "score" || roundsToWin > 1)
      refuse(
        msg(
          "Against waves everyone is on one side for one round, so there are no teams and no rounds to win.",
        ),
      );
    if (maxPlayers > MAX_FRIENDS)
      refuse(msg("Waves leave room for at most {seats} seats."), {
        fields: "maxPlayers",
        seats: MAX_FRIENDS,
      });
  },

  parts: {
    raider: { name: "Raider", colour: "red", pattern: "bands", isMinor: true },
    giant: { name: "Giant", colour: "red", pattern: "bands" },
  },

  status: {
    wave: {
      of: ({ modeState: { number, nextAtMs } }) => ({ number, nextAtMs }),
      codec: record<Wave>({ number: uint, nextAtMs: uint }),
    },
  },
};
