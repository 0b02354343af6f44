// `npm run bench:modes [MATCHES [ROUNDS]]`: do matches end, how long do they last, and are the starts fair?
import { PRESET_IDS, PRESETS } from "../../shared/rules/presets.ts";
import { autoplay, newGame } from "../support/games.ts";

const [MATCHES = 200, FAIRNESS_ROUNDS = 600] = process.argv.slice(2).map(Number);
const MAX_TICKS = 200_000;
/** Standard deviations. Among some thirty places, chance alone goes past this about once in seventy runs. */
const CLEARLY = 3.5;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** As many snakes as one person alone would be among, and at least two. */
const fieldOf = (preset) => Math.max(2, PRESETS[preset].settings.bots + 1);

/** Plays until `enough` says so, and returns each round's length and its winner's side. */
function play(preset, seed, enough, overrides = {}) {
  const game = newGame(preset, { seed, people: 0, computers: fieldOf(preset), ...overrides });
  const tick = autoplay(game, seed);
  const sidesAtStart = () => {
    const inReadingOrder = game.snakes.toSorted((a, b) => a.body.head - b.body.head);
    return new Map(inReadingOrder.map(({ id, team }, place) => [id, team ?? place]));
  };
  const rounds = [];
  let sides = sidesAtStart();
  for (let ticks = 0; ticks < MAX_TICKS; ticks++) {
    tick();
    if (game.elapsedMs === 0) sides = sidesAtStart();
    if (!game.outcome) continue;
    rounds.push({ seconds: game.elapsedMs / 1000, side: sides.get(game.outcome.winners[0]) });
    if (enough(game)) return rounds;
  }
  return null;
}

let missed = false;
const rows = PRESET_IDS.filter((preset) => !PRESETS[preset].settings.waves).map((preset) => {
  process.stderr.write(`${preset}… `);
  const { settings } = PRESETS[preset];
  const matches = Array.from({ length: MATCHES }, (_, seed) =>
    play(preset, seed, ({ outcome }) => outcome.matchWinners),
  );
  const ended = matches.filter(Boolean);

  // A start's edge shows early or not at all, so where scores decide, a round is cut to 20 s.
  const short = settings.winBy === "score" ? { roundMs: 20_000 } : {};
  const winners = Array.from(
    { length: FAIRNESS_ROUNDS },
    (_, seed) => play(preset, MATCHES + seed, () => true, short)[0].side,
  );
  const sideCount = settings.teams ?? fieldOf(preset);
  const wins = Array.from(
    { length: sideCount },
    (_, side) => winners.filter((winner) => winner === side).length,
  );
  const decided = wins.reduce((sum, count) => sum + count);
  const spread = Math.sqrt((decided * (sideCount - 1)) / sideCount ** 2);
  const deviations = (Math.max(...wins) - decided / sideCount) / spread;
  missed ||= ended.length < MATCHES || deviations > CLEARLY;

  return {
    preset,
    snakes: fieldOf(preset),
    ended: `${ended.length}/${MATCHES}`,
    "round, s": Math.round(median(ended.flat().map(({ seconds }) => seconds))),
    "match, s": Math.round(
      median(ended.map((rounds) => rounds.reduce((sum, { seconds }) => sum + seconds, 0))),
    ),
    "wins by start or team, %": wins.map((count) => Math.round((100 * count) / decided)).join(" "),
    "draws, %": Math.round(100 - (100 * decided) / FAIRNESS_ROUNDS),
    "best side, σ": Number(deviations.toFixed(1)),
  };
});
console.log(`\nMedians of ${MATCHES} matches; shares of ${FAIRNESS_ROUNDS} further rounds`);
console.table(rows);
process.exitCode = missed ? 1 : 0;
