// A modelled player's attempt at a stage, in the server's own kind of match.
import { featsIn } from "../../server/features/ladder/feats.ts";
import { gameOf, StageDirector } from "../../server/features/ladder/stage-room.ts";
import { Match } from "../../server/rooms/match/match.ts";
import { specFor } from "../../server/rooms/match/spec.ts";
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { solve } from "../../shared/bots/solve.ts";
import { lapsesOf } from "./modelled-players.ts";

const PLAYER = {
  id: "p1",
  identity: "model",
  name: "Model",
  look: { colour: "orange", pattern: "plain" },
  bot: false,
  team: null,
  away: false,
};

export function attemptStage(stage, model, seed, afterTick = () => {}) {
  const setup = gameOf(stage);
  const match = Match.begin(specFor(setup, new StageDirector(setup.challenge.rivalLook).terms(), seed));
  const { game } = match;
  const player = { ...PLAYER, team: setup.settings.teams && 0 };
  const driver = new BotDriver(game, seed + 2);
  const nextLapse = lapsesOf(model, seed);
  let playedMs = 0;
  for (let tick = 1; match.phase !== "results"; tick++) {
    const snake = game.snakes.find(({ id }) => id === PLAYER.id);
    if (match.phase === "playing" && snake.rest === 0 && !nextLapse()) {
      driver.steer((each) => (each === snake ? model.style : null));
      match.steering.boost(PLAYER.id, snake.holdsBoost);
    }
    match.advance({ tick, changedPlayers: tick === 1 ? [player] : null, pause: false, hurry: false });
    match.planAhead((problem, _, answer) => answer(solve(problem)));
    playedMs += game.tickMs;
    afterTick(match);
  }
  const result = match.result();
  return { result, feats: featsIn({ ...result.spec, log: result.log }, PLAYER.id), playedMs };
}
