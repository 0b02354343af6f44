// `waves`: friends with shared lives, against a horde that the rules themselves bring in.
import { enrol } from "../../rules/enrol.ts";
import type { Point } from "../../rules/geometry.ts";
import { MAX_FRIENDS, RANGES } from "../../rules/setting-values.ts";
import { type Game, type Horde, hasGiant, isHorde, type Part, type Snake } from "../../rules/state.ts";

/** The wait for the first wave, the time until the next, and what is left of that once the horde is beaten. */
const WAVE_MS = { first: 2500, usual: 25_000, withGiant: 40_000, breather: 3000 };
const GIANT_LIVES = 3;
const LIVES_PER_FURTHER_FRIEND = 2;
/** The raiders that a wave brings against one friend, and the share of that which each further friend adds. */
const ARRIVALS = { first: 2, perWave: 0.4, perFurtherFriend: 0.4 };
const MAX_RAIDERS = RANGES.maxPlayers[1] - MAX_FRIENDS - 1;
const LENGTHS = { raider: { first: 4, perWave: 1 }, giant: { first: 20, perWave: 3 } };

export const newHorde = (): Horde => ({ number: 0, nextAtMs: WAVE_MS.first, lives: 0, friends: 0 });

/** The length at which a snake appears. */
export function startLengthOf({ settings, horde }: Game, { part }: Snake): number {
  if (!horde || !part || part === "friend") return settings.startLength;
  return LENGTHS[part].first + LENGTHS[part].perWave * horde.number;
}

/** Changes the horde's state, and has each friend show the lives and the wave as its own. */
function update(game: Game, change: Partial<Horde>): void {
  const horde = { ...(game.horde as Horde), ...change };
  game.horde = horde;
  for (const snake of game.snakes)
    if (snake.part === "friend") Object.assign(snake, { lives: horde.lives, score: horde.number });
}

/** Call when friends have joined. Each brings lives, unless as many have played before. */
export function countFriends(game: Game, horde: Horde): void {
  const friends = Math.max(horde.friends, game.snakes.filter(({ part }) => part === "friend").length);
  const livesFor = (count: number): number =>
    count && (game.settings.lives as number) + LIVES_PER_FURTHER_FRIEND * (count - 1);
  update(game, { ...horde, friends, lives: horde.lives + livesFor(friends) - livesFor(horde.friends) });
}

/** A friend's death costs everyone a life, and a giant's earns one. */
export function countDeath(game: Game, { lives }: Horde, { part }: Snake, cell: Point): void {
  if (part === "friend") update(game, { lives: Math.max(0, lives - 1) });
  if (part !== "giant" || lives === 0) return;
  update(game, { lives: lives + 1 });
  for (const { id } of game.snakes.filter((snake) => !isHorde(snake)))
    game.events.push({ type: "extra-life", id, cell });
}

/** Brings a beaten snake of the horde back, or else adds one, so that a long game does not run out of slots. */
function callUp(game: Game, part: Part, lives: number, most: number): void {
  const kin = game.snakes.filter((snake) => snake.part === part);
  let snake = kin.find((each) => each.lives === 0);
  if (!snake && kin.length < most)
    snake = enrol(game, { id: `${part}${kin.length + 1}`, bot: true, team: null }, part);
  if (snake) Object.assign(snake, { lives, respawnAtMs: 0 });
}

function sendWave(game: Game, { number: last, friends }: Horde): void {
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

/** The stage that brings each wave. Those that survive the last stay, and beating them all brings it sooner. */
export function advanceWaves(game: Game, horde: Horde): void {
  if (horde.lives === 0) return;
  const soon = Math.round(game.elapsedMs + WAVE_MS.breather);
  const isBeaten = !game.snakes.some((snake) => isHorde(snake) && snake.lives !== 0);
  if (game.elapsedMs >= horde.nextAtMs) sendWave(game, horde);
  else if (isBeaten && soon < horde.nextAtMs) update(game, { nextAtMs: soon });
}
