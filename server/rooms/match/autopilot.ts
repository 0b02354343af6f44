import { adaptedStyle } from "../../../shared/bots/adaptive.ts";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { styleOf, temperamentOf } from "../../../shared/bots/characters.ts";
import type { Advice, Problem } from "../../../shared/bots/model/problem.ts";
import type { Temperament } from "../../../shared/bots/model/styles.ts";
import { hurried, STAND_IN_STYLE, type Style } from "../../../shared/bots/model/styles.ts";
import { modeBotsOf } from "../../../shared/games/engine.ts";
import { type Game, isSeatless, type Snake } from "../../../shared/rules/state.ts";
import { LIMITS } from "../../limits.ts";
import { botName } from "./lineup.ts";
import type { Roster } from "./roster.ts";

/** Starts a search for the computer snakes' next moves. */
export type Think = (problem: Problem, tickMs: number, answer: (advice: Advice) => void) => void;

/** Part of a checkpoint, and so of a released format. */
export interface SavedAutopilot {
  standInMs: [id: string, number][];
  /** Only in checkpoints without `assistedMs`: the players for whom a stand-in has steered too long to rank. */
  assisted?: string[];
  assistedMs?: [id: string, number][];
}

/** Steers the computer snakes, and stands in for the players who are away. */
export class Autopilot {
  readonly #game: Game;
  readonly #roster: Roster;
  readonly #driver: BotDriver;
  /** How long each player's stand-in has steered since the player last began a round. */
  readonly #standInMs: Map<string, number>;
  /** How long each player's stand-in has steered in the whole match. */
  readonly #assistedMs: Map<string, number>;
  /** Filled by a search between ticks. Each search gets a new holder, so that a late answer is never used. */
  #advice: { moves: Advice | null } = { moves: null };

  constructor(game: Game, roster: Roster, seed: number, saved?: SavedAutopilot) {
    this.#game = game;
    this.#roster = roster;
    this.#driver = new BotDriver(game, seed);
    this.#standInMs = new Map(saved?.standInMs);
    this.#assistedMs = new Map(
      saved?.assistedMs ?? saved?.assisted?.map((id) => [id, LIMITS.standInGraceMs + 1]),
    );
  }

  save(): SavedAutopilot {
    return { standInMs: [...this.#standInMs], assistedMs: [...this.#assistedMs] };
  }

  /** Whether a stand-in has steered for this player for longer than a reload takes. */
  wasAssisted(id: string): boolean {
    return (this.#assistedMs.get(id) ?? 0) > LIMITS.standInGraceMs;
  }

  /** A player who is present as a round begins earns a fresh allowance for their stand-in. */
  beginRound(): void {
    for (const { player } of this.#roster.playerSnakes) if (!player.away) this.#standInMs.delete(player.id);
  }

  forgetStrangers(): void {
    this.#roster.dropStrangersFrom(this.#standInMs);
    this.#roster.dropStrangersFrom(this.#assistedMs);
  }

  /** Drops the last search's answer. With `think`, starts the search for the next tick. */
  planAhead(think: Think | null): void {
    if (!this.#isNeeded) return;
    const advice: { moves: Advice | null } = { moves: null };
    this.#advice = advice;
    const problem = think && this.#driver.problem((snake) => this.#botStyle(snake));
    if (problem) think(problem, this.#game.tickMs, (moves) => Object.assign(advice, { moves }));
  }

  /** Queues this tick's turns. In a `hurry`, it looks less far ahead. */
  steer(hurry: boolean): void {
    if (!this.#isNeeded) return;
    this.#driver.steer((snake) => {
      const style = this.#takeStyle(snake);
      return style && hurry ? hurried(style) : style;
    }, this.#advice.moves);
    this.#advice.moves = null;
  }

  /** Whether the computer steers any snake just now. */
  get #isNeeded(): boolean {
    return this.#roster.hasBots || this.#roster.hasStandIns || !!this.#game.mode?.isCooperative;
  }

  /** How a computer snake plays; `null` for a player's snake. */
  #botStyle(snake: Snake): Style | null {
    if (!snake.bot) return null;
    if (isSeatless(snake)) return modeBotsOf(this.#game.settings)?.styleOf?.(this.#game, snake) ?? null;
    const { characters, botLevel } = this.#game.settings;
    const name = botName(snake.id);
    const level = characters.find((pick) => pick.name === name)?.level ?? botLevel;
    const temperament = temperamentOf(name) as Temperament;
    return level === "adaptive" ? adaptedStyle(this.#game, snake, temperament) : styleOf(level, temperament);
  }

  /** How the computer steers a snake in this tick, if it does. This counts a stand-in's time, so call it once a tick. */
  #takeStyle(snake: Snake): Style | null {
    const { settings, tickMs } = this.#game;
    if (snake.bot) return this.#botStyle(snake);
    if (!this.#roster.badges.get(snake.id)?.standIn || !snake.body) return null;
    const steeredMs = (this.#standInMs.get(snake.id) ?? 0) + tickMs;
    this.#standInMs.set(snake.id, steeredMs);
    if (settings.winBy === "last-alive" && steeredMs > LIMITS.standInLastAliveMs) return null;
    this.#assistedMs.set(snake.id, (this.#assistedMs.get(snake.id) ?? 0) + tickMs);
    return STAND_IN_STYLE;
  }
}
