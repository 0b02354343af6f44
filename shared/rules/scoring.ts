// Every change to a score during play. None of it applies where a game keeps the score itself.
import { toPoint } from "./geometry.ts";
import { areFoes, type Game, isSeatless, type Move, type Snake } from "./state.ts";

export const POINTS_PER_FRUIT = 10;

/** What a snake of this length scores for a fruit, and so what it pays for the segment above that length. */
export function fruitPoints({ settings }: Game, length: number): number {
  return POINTS_PER_FRUIT * (settings.scoring === "by-length" ? length : 1);
}

function changeScore({ teams }: Game, snake: Snake, points: number): void {
  snake.score += points;
  const team = snake.team === null ? undefined : teams[snake.team];
  if (team) team.score = Math.max(0, team.score + points);
}

export function award(game: Game, snake: Snake, points: number): void {
  if (game.mode?.keepsScore) return;
  const repaid = Math.min(snake.debt, points);
  const before = Math.max(snake.score, snake.topScore);
  snake.debt -= repaid;
  changeScore(game, snake, points - repaid);

  const { extraLifeEvery } = game.settings;
  if (extraLifeEvery === null || snake.lives === null || !snake.body) return;
  const earned = Math.floor(snake.score / extraLifeEvery) - Math.floor(before / extraLifeEvery);
  if (earned <= 0) return;
  snake.lives += earned;
  game.events.push({ type: "extra-life", id: snake.id, cell: toPoint(game.settings, snake.body.head) });
}

/** No score goes below 0. What it cannot pay is taken from its next points. */
export function charge(game: Game, snake: Snake, points: number): void {
  if (game.mode?.keepsScore) return;
  const paid = Math.min(snake.score, points);
  snake.topScore = Math.max(snake.topScore, snake.score);
  snake.debt += points - paid;
  changeScore(game, snake, -paid);
}

/** Credits the rival that a snake has crashed into, unless the two crashed into each other. */
export function creditCutOff(game: Game, { snake, death }: Move, moves: readonly Move[]): void {
  const rival = death?.by;
  const { killPoints } = game.settings;
  if (!rival || !(game.mode?.isCooperative ? isSeatless(snake) : killPoints > 0 || game.mode?.countsCutOffs))
    return;
  if (!areFoes(snake, rival) || snake.person === rival.person) return;
  if (moves.some((other) => other.snake === rival && other.death?.by === snake)) return;
  rival.cutOffs++;
  game.events.push({ type: "cut-off", id: rival.id, cell: toPoint(game.settings, snake.body.head) });
  award(game, rival, killPoints);
}
