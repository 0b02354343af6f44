import { DELTA_FORMAT } from "../../../../shared/protocol/constants.ts";
import { createPit, OPEN_FIELD, person } from "../../../support/pit.ts";

export const SHORT = { preset: "arena", settings: { ...OPEN_FIELD, remains: false, roundMs: 2000 } };

/** A room in which the first of these people has just started a cup. */
export function startCup(count, request, fields = {}) {
  const pit = createPit();
  const night = { pit, room: pit.registry.create({ preset: "teams" }) };
  const arrive = (name) =>
    pit.join(night.room, { ...person(name), ...fields, stream: "deltas", deltaFormat: DELTA_FORMAT });
  const peers = Array.from({ length: count }, (_, index) => arrive(`Player ${index + 1}`));
  const [host] = peers;
  host.send({ type: "cup", ...request });
  const cup = () => night.room.describe().cup;
  // Describing a cup works out its whole table, so this looks only ten times a second.
  const untilStage = (fits) => pit.clock.advanceUntil(() => fits(cup().stage), 600_000, 100);
  const until = (wanted) => untilStage((stage) => stage === wanted);
  return Object.assign(night, {
    peers,
    host,
    cup,
    until,
    arrive,
    control: (action) => host.send({ type: "cup-control", action }),
    points: () => cup().table.map(({ id, points }) => [id, points]),
    /** Plays the next game such that it ends with these scores, in the order of the peers. */
    play(...scores) {
      until("playing");
      const { game } = night.room.match;
      for (const snake of game.snakes)
        snake.score = 1000 * (scores[peers.findIndex(({ id }) => id === snake.id)] ?? 0);
      game.elapsedMs = game.settings.roundMs;
      untilStage((stage) => stage !== "playing");
    },
  });
}
