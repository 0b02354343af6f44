import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { COLOURS, PATTERNS } from "../../shared/protocol/constants.ts";
import { writeReplay } from "../../shared/replay/file-format.ts";
import { Recorder } from "../../shared/replay/recorder.ts";
import { createGame } from "../../shared/rules/game.ts";
import { DIRECTIONS } from "../../shared/rules/geometry.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { isSeatless } from "../../shared/rules/state.ts";
import { queueTurn } from "../../shared/rules/turns.ts";
import { settingsOf } from "./games.ts";

const ENDED_AT = Date.UTC(2026, 0, 1);
const COUNTDOWN_TICKS = 3;

const badgeOf = ({ id, bot, slot }) => ({
  name: `${bot ? "Bot" : "Zoë"} ${id}`,
  colour: COLOURS[slot % COLOURS.length],
  pattern: PATTERNS[slot % PATTERNS.length],
  bot,
  standIn: false,
});

const seated = ({ snakes }) => snakes.filter((snake) => !isSeatless(snake));

export const badgesOf = (game) => new Map(seated(game).map((snake) => [snake.id, badgeOf(snake)]));

export const fileOf = (preset, recorder) =>
  writeReplay({
    preset,
    settings: recorder.game.matchSettings,
    seed: recorder.seed,
    endedAt: ENDED_AT,
    log: recorder.bytesFrom(0),
  });

/**
 * Records a seeded match with countdowns and bursts of stray keys. With `churn`, snakes also come and go.
 * `afterAct(recorder)` sees every tick of the replay, and may return another recorder to go on with.
 */
export function recordMatch(
  preset,
  { seed = 1, snakes = 2, maxSteps = Infinity, churn = true, level = "easy", afterAct, ...overrides } = {},
) {
  const settings = settingsOf(preset, overrides);
  let recorder = new Recorder(createGame(settings, seed), seed);
  let driver = new BotDriver(recorder.game, seed);
  const random = createRandom(seed + 1);
  const oneIn = (odds) => nextBelow(random, odds) === 0;
  const anyOf = (items) => items[nextBelow(random, items.length)];
  let joined = 0;

  function join() {
    const team = settings.teams === null ? null : joined % settings.teams;
    recorder.addSnake({ id: `s${joined}`, bot: joined++ % 3 === 1, team });
    recorder.setBadges(badgesOf(recorder.game));
  }
  function act(name) {
    const { game } = recorder;
    if (oneIn(40)) for (const direction of DIRECTIONS) if (oneIn(2)) queueTurn(anyOf(game.snakes), direction);
    game.events = [];
    recorder[name]();
    recorder = afterAct?.(recorder) ?? recorder;
    if (recorder.game !== game) driver = new BotDriver(recorder.game, seed);
  }
  const hasSeat = () => seated(recorder.game).length < settings.maxPlayers;

  while (joined < snakes && hasSeat()) join();
  for (let steps = 0; steps < maxSteps && !recorder.game.outcome?.matchWinners; steps++) {
    if (recorder.game.round === 0 || recorder.game.outcome) {
      act("startRound");
      if (churn && hasSeat() && oneIn(2)) {
        join();
        act("deal");
      }
      for (let tick = 0; tick < COUNTDOWN_TICKS; tick++) act("aim");
    }
    const { game } = recorder;
    if (churn && seated(game).length > 1 && oneIn(60)) recorder.removeSnake(anyOf(seated(game)));
    if (churn && hasSeat() && oneIn(game.snakes.length < snakes ? 2 : 60)) join();
    driver.steer(() => LEVEL_STYLES[level]);
    if (settings.boost && oneIn(3)) anyOf(game.snakes).holdsBoost = true;
    act("step");
  }
  return recorder;
}
