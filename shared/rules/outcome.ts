// When a round and a match end, and who wins them.
import { ringCount } from "./geometry.ts";
import type { Settings } from "./settings.ts";
import { areFoes, type Game, type RoundEnding, type Snake, type Tally } from "./state.ts";

/** A match ends after this many draws in a row, since snakes that mirror each other could draw for ever. */
const MAX_DRAWS_IN_A_ROW = 3;

/** The time limit for a round with no people and no `roundMs`, since computer snakes can survive for ever. */
const ROUND_WITHOUT_PEOPLE_MS = 180_000;

const FINALE_MS = 20_000;

/** How long the finale is, in a mode that has one: a round's last 20 seconds, or the second half of a short round. */
export const finaleMs = ({ roundMs }: Pick<Settings, "roundMs">): number =>
  Math.min(FINALE_MS, (roundMs ?? 0) / 2);

/** A round with no time limit has no finale. */
export const inFinale = (settings: Pick<Settings, "roundMs">, elapsedMs: number): boolean =>
  elapsedMs >= (settings.roundMs ?? Infinity) - finaleMs(settings);

/** A team, or a snake that plays for itself. */
export interface Side {
  tally: Tally;
  members: Snake[];
}

export function sidesOf({ snakes, teams }: Game): Side[] {
  if (teams.length === 0) return snakes.map((snake) => ({ tally: snake, members: [snake] }));
  return teams
    .map((tally, team) => ({ tally, members: snakes.filter((snake) => snake.team === team) }))
    .filter(({ members }) => members.length > 0);
}

/** A cooperative game has none: nobody wins against the snakes that it brings in. */
export function hasRivals({ snakes: [first, ...others], mode }: Game): boolean {
  return !mode?.isCooperative && first !== undefined && others.some((snake) => areFoes(snake, first));
}

const isIn = (snake: Snake): boolean => snake.lives !== 0;
const sideIsIn = ({ members }: Side): boolean => members.some(isIn);

function leaders(sides: Side[], figure: keyof Tally): Side[] {
  const best = Math.max(...sides.map(({ tally }) => tally[figure]));
  return sides.filter(({ tally }) => tally[figure] === best);
}

function findEnding(game: Game): RoundEnding | null {
  const { settings, snakes, board } = game;
  const covered = snakes.reduce((sum, { body }) => sum + (body?.length ?? 0), 0);
  if (covered >= board.terrain.floorCount) return "board-full";
  if (game.mode?.ending) {
    const ending = game.mode.ending(game);
    if (ending) return ending;
  } else if (settings.winBy === "last-alive" && game.hadRivals) {
    if (sidesOf(game).filter(sideIsIn).length <= 1) return "last-alive";
  } else if (settings.lives !== null) {
    if (!snakes.some((snake) => isIn(snake) && !(snake.bot && game.hadPeople))) return "all-out";
  }
  // Snakes may have lives left, but there is no floor to come back to.
  if (covered === 0 && board.closedRings >= ringCount(settings)) return "all-out";
  const limitMs = settings.roundMs ?? (game.hadPeople ? Infinity : ROUND_WITHOUT_PEOPLE_MS);
  return game.elapsedMs >= limitMs ? "time" : null;
}

function roundWinner(game: Game, reason: RoundEnding): Side | undefined {
  // A lone snake that runs out of lives has not won.
  if (game.mode?.isCooperative || (reason === "all-out" && !game.hadRivals)) return undefined;
  const sides = sidesOf(game);
  const best = leaders(game.settings.winBy === "last-alive" ? sides.filter(sideIsIn) : sides, "score");
  return best.length === 1 ? best[0] : undefined;
}

const idsOf = (side: Side | undefined): string[] => side?.members.map(({ id }) => id) ?? [];

export function judgeRound(game: Game): void {
  const reason = findEnding(game);
  if (!reason) return;

  const winner = roundWinner(game, reason);
  if (winner) for (const tally of new Set([winner.tally, ...winner.members])) tally.wins++;
  game.drawsInARow = winner ? 0 : game.drawsInARow + 1;

  const { roundsToWin, maxRounds } = game.settings;
  const over =
    (winner ? winner.tally.wins >= roundsToWin : roundsToWin === 1) ||
    game.round >= (maxRounds ?? Infinity) ||
    game.drawsInARow >= MAX_DRAWS_IN_A_ROW ||
    !hasRivals(game);
  const [champion, runnerUp] = leaders(sidesOf(game), "wins");
  const matchWinners = runnerUp || champion?.tally.wins === 0 ? [] : idsOf(champion);
  game.outcome = { reason, winners: idsOf(winner), matchWinners: over ? matchWinners : null };
}
