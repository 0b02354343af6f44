// Nests: teams carry length home to score it, and raid each other's nests.
import { byte, type Codec, list, points, record } from "../../protocol/deltas/codecs.ts";
import { msg } from "../../words.ts";
import type { Mode } from "../mode.ts";
import type { Layout } from "./layout.ts";
import { type Nest, passInYard, visitNest } from "./state.ts";

const nestList = list(
  record<Nest>({ team: byte, cells: points, yard: list(byte) as unknown as Codec<Nest["yard"]> }),
);

export const nests: Mode<Layout> = {
  name: msg("Nests"),
  summary: msg("Carry fruit home to your team's nest, and raid theirs."),
  setting: "nests",
  settings: {
    width: 28,
    height: 19,
    growsWithPlayers: true,
    tickMs: 130,
    boost: true,
    startLength: 3,
    respawnMs: 2000,
    foodCount: 3,
    teams: 2,
    maxPlayers: 32,
    bots: 6,
    roundMs: 120_000,
  },
  keepsScore: true,
  isUnranked: true,
  passesThrough: "team-mates",

  check({ teams, winBy, trails, wallsCloseAfterMs, startLength, maxLength }, refuse) {
    if (teams === null || winBy !== "score") refuse(msg("Nests need teams, and the best score must win."));
    if (trails || maxLength === startLength)
      refuse(
        msg(
          "Nests need snakes that can grow and shrink: no trails, and a longest length above the start length.",
        ),
        { fields: "trails, maxLength, startLength" },
      );
    if (wallsCloseAfterMs !== null) refuse(msg("Closing walls would bury the nests."));
  },

  layers: {
    nests: {
      of: ({ modeState }) => modeState.nests,
      write: (writer, _, after) => nestList.write(writer, after),
      read: (reader) => nestList.read(reader),
    },
  },

  foresight: {
    passAt: ({ nests = [] }, point, a, b) => passInYard(nests, point, a, b),
    afterMove: ({ nests = [] }, round, snake) => visitNest(round, nests, snake),
  },
};
