// The horde's rules: when each wave comes, what it brings, and the lives that the friends share.
import { enrol } from "../../rules/enrol.ts";
import type { Point } from "../../rules/geometry.ts";
import { RANGES } from "../../rules/setting-values.ts";
import { type Game, isSeatless, type ModeRules, type Snake } from "../../rules/state.ts";
import { type Horde, hasGiant, MAX_FRIENDS } from "./state.ts";

/** The wait for the first wave, the time until the next, and what is left of that once the horde is beaten. */
const WAVE_MS = { first: 2500, usual: 25_000, withGiant: 40_000, breather: 3000 };
const GIANT_LIVES = 3;
const LIVES_PER_FURTHER_FRIEND = 2;
/** The raiders that a wave brings against one friend, and the share of that which each further friend adds. */
const ARRIVALS = { first: 2, perWave: 0.4, perFurtherFriend: 0.4 };
const MAX_RAIDERS = RANGES.maxPlayers[1] - MAX_FRIENDS - 1;
const LENGTHS = { raider: { first: 4, perWave: 1 }, giant: { first: 20, perWave: 3 } };
/** The horde appears this far from any friend, on a board that is large enough. */
const GAP = { cells: 10, shareOfBoard: 0.4 };

type Part = keyof typeof LENGTHS;

/** Changes the horde's state, and has each friend show the lives and the wave as its own. */
function update(game: Game<Horde>, change: Partial<Horde>): void {
  const horde = { ...game.modeState, ...change };
  game.modeState = horde;
  for (const snake of game.snakes)
    if (snake.part === "friend") Object.assign(snake, { lives: horde.lives, score: horde.number });
}

/** Each friend who joins brings lives, unless as many have played before. */
function countFriends(game: Game<Horde>): void {
  const horde = game.modeState;
  const friends = Math.max(horde.friends, game.snakes.filter(({ part }) => part === "friend").length);
  const livesFor = (count: number): number =>
    count && (game.settings.lives as number) + LIVES_PER_FURTHER_FRIEND * (count - 1);
  update(game, { friends, lives: horde.lives + livesFor(friends) - livesFor(horde.friends) });
}

/** A friend's death costs everyone a life, and a giant's earns one. */
function countDeath(game: Game<Horde>, { part }: Snake, cell: Point): void {
  const { lives } = game.modeState;
  if (part === "friend") update(game, { lives: Math.max(0, lives - 1) });
  if (part !== "giant" || lives === 0) return;
  update(game, { lives: lives + 1 });
  for (const { id } of game.snakes.filter((snake) => !isSeatless(snake)))
    game.events.push({ type: "extra-life", id, cell });
}

/** Brings a beaten snake of the horde back, or else adds one, so that a long game does not run out of slots. */
function callUp(game: Game<Horde>, part: Part, lives: number, most: number): void {
  const kin = game.snakes.filter((snake) => snake.part === part);
  let snake = kin.find((each) => each.lives === 0);
  if (!snake && kin.length < most)
    snake = enrol(game, { id: `${part}${kin.length + 1}`, bot: true, team: null }, part);
  if (snake) Object.assign(snake, { lives, respawnAtMs: 0 });
}

function sendWave(game: Game<Horde>): void {
  const { number: last, friends } = game.modeState;
  const number = last + 1;
  update(game, {
    number,
    nextAtMs: Math.round(game.elapsedMs + (hasGiant(number) ? WAVE_MS.withGiant : WAVE_MS.usual)),
  });
  const forOne = (ARRIVALS.first + ARRIVALS.perWave * last) / (hasGiant(number) ? 2 : 1);
  const raiders = Math.round(forOne * (1 + ARRIVALS.perFurtherFriend * (friends - 1)));
  for (let count = 0; count < raiders; count++) callUp(game, "raider", 1, MAX_RAIDERS);
  if (hasGiant(number)) callUp(game, "giant", GIANT_LIVES, 1);
}

/** Brings each wave. Survivors of the last one stay, and beating them all brings the next sooner. */
function advanceWaves(game: Game<Horde>): void {
  const horde = game.modeState;
  if (horde.lives === 0) return;
  const soon = Math.round(game.elapsedMs + WAVE_MS.breather);
  const isBeaten = !game.snakes.some((snake) => isSeatless(snake) && snake.lives !== 0);
  if (game.elapsedMs >= horde.nextAtMs) sendWave(game);
  else if (isBeaten && soon < horde.nextAtMs) update(game, { nextAtMs: soon });
}

export const hordeRules: ModeRules<Horde> = {
  id: "horde",
  createState: () => ({ number: 0, nextAtMs: WAVE_MS.first, lives: 0, friends: 0 }),
  afterJoin: countFriends,
  afterDeath: countDeath,
  advance: advanceWaves,
  entranceOf({ settings: { width, height }, modeState: horde }, snake) {
    if (!isSeatless(snake)) return null;
    const { first, perWave } = LENGTHS[snake.part as Part];
    const gapToFoes = Math.min(GAP.cells, GAP.shareOfBoard * Math.min(width, height));
    return { length: first + perWave * horde.number, gapToFoes };
  },
  ending: ({ modeState: horde, snakes }) =>
    horde.lives === 0 || snakes.every(isSeatless) ? "all-out" : null,
};
