import { BotDriver } from "../../shared/bots/bot-driver.ts";
import type { Advice, Problem } from "../../shared/bots/model/problem.ts";
import { hurried, type Style } from "../../shared/bots/model/styles.ts";
import type { Phase } from "../../shared/protocol/constants.ts";
import { Recorder } from "../../shared/replay/recorder.ts";
import { createGame } from "../../shared/rules/game.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import { restoreGame, saveGame } from "../../shared/rules/saved-game.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Game, Snake } from "../../shared/rules/state.ts";
import { maxLeadTicks, queueTurn } from "../../shared/rules/turns.ts";
import { Cast, type Part } from "./cast.ts";
import { LIMITS } from "./limits.ts";
import { isAway, type Member } from "./member.ts";
import { Ring } from "./ring.ts";
import type { SavedMatch } from "./saved.ts";
import { newId } from "./secrets.ts";

const COUNTDOWN_MS = 2400;
const RESUME_COUNTDOWN_MS = 1500;
/** The first part of this shows how the last round ended. */
const ROUND_BREAK_MS = 2950;
const NEXT_ROUND_SHOWN_MS = 1900;
const MIN_NOTICE_MS = 1000;

/** What a match needs from its room for one tick. */
export interface Cue {
  tick: number;
  /** The room's players, if anything about them has changed. */
  changedPlayers: readonly Member[] | null;
  pause: boolean;
  /** The server is running late. */
  hurry: boolean;
}

type Input = [tick: number, id: string, input: string];

export type Think = (problem: Problem, tickMs: number, answer: (advice: Advice) => void) => void;

/** One game from its countdown to its results. Everything that a client sees changes only in `advance`. */
export class Match {
  readonly id: string;
  readonly seed: number;
  readonly game: Game;
  /** Every change to the game goes through it. */
  readonly recorder: Recorder;
  readonly cast: Cast;
  phase: Exclude<Phase, "lobby">;
  /** Until then, there is nothing worth storing. */
  hasPlayed: boolean;
  startTick = 0;
  /** The latest turns, joins and leaves, to explain a fault. */
  readonly #inputs = new Ring<Input>(LIMITS.loggedInputsPerMatch);
  readonly #driver: BotDriver;
  #players: readonly Member[] = [];
  #roundHasMoved: boolean;
  /** Filled by a search between ticks. Replaced each tick, so that a late answer falls into one that nobody reads. */
  #advice: { moves: Advice | null } = { moves: null };

  private constructor(game: Game, seed: number, recorder: Recorder, saved?: SavedMatch) {
    this.id = saved?.id ?? newId();
    this.seed = seed;
    this.game = game;
    this.recorder = recorder;
    this.cast = new Cast(game, recorder, saved?.cast);
    this.phase = saved ? "paused" : "countdown";
    this.hasPlayed = saved?.hasPlayed ?? false;
    this.#roundHasMoved = saved?.roundHasMoved ?? false;
    this.#driver = new BotDriver(game, seed);
  }

  static begin(settings: Settings, seed: number): Match {
    const game = createGame(settings, seed);
    return new Match(game, seed, new Recorder(game, seed));
  }

  /** Paused, so that it goes on with a countdown. */
  static resume(settings: Settings, saved: SavedMatch, log: Uint8Array): Match {
    const game = restoreGame(settings, saved.game);
    return new Match(game, saved.seed, Recorder.resume(game, saved.seed, log), saved);
  }

  get inputs(): Input[] {
    return this.#inputs.list();
  }

  save(tick: number, players: readonly Member[]): SavedMatch {
    const { id, seed, hasPlayed } = this;
    const roundHasMoved = this.#roundHasMoved;
    return {
      id,
      seed,
      tick,
      game: saveGame(this.game),
      hasPlayed,
      roundHasMoved,
      cast: this.cast.save(players),
    };
  }

  /** `lastTick` is the tick that clients saw last. */
  turn(player: Member, direction: Direction, stamp: number | undefined, lastTick: number): void {
    if (this.phase === "paused" || this.phase === "results") return;
    if (stamp === undefined && player.turns.isEmpty)
      this.#enter(this.cast.parts.find((part) => part.player === player)?.snake, direction, lastTick + 1);
    else player.turns.add(direction, stamp ?? lastTick + 1, lastTick + 1 + maxLeadTicks(this.game.tickMs));
  }

  advance({ tick, changedPlayers, pause, hurry }: Cue): void {
    const { game } = this;
    game.events = [];
    if (this.phase === "results") return;
    if (changedPlayers) this.#reseat(changedPlayers, tick);

    if (game.round === 0) {
      this.#beginRound();
      const waitsForKey = game.snakes.some(({ body, direction }) => body && direction === null);
      this.#countDown(tick, waitsForKey ? 0 : COUNTDOWN_MS);
    } else if (pause) {
      this.phase = "paused";
      for (const player of this.#players) player.turns.clear();
    } else if (this.phase === "paused") {
      this.#countDown(tick, game.outcome ? ROUND_BREAK_MS : RESUME_COUNTDOWN_MS);
    } else {
      for (const part of this.cast.parts) if (!part.player.turns.isEmpty) this.#releaseTurns(part, tick);
      if (tick < this.startTick) this.#wait(tick);
      else this.#play(tick, hurry);
    }
  }

  /** Call after each tick has been sent: searches use the time until the next. */
  planAhead(tick: number, think: Think): void {
    if (!this.cast.needsDriver) return;
    const advice: { moves: Advice | null } = { moves: null };
    this.#advice = advice;
    const movesNext = this.phase === "playing" || (this.phase === "countdown" && tick + 1 === this.startTick);
    const problem = movesNext && this.#driver.problem((snake) => this.cast.botStyle(snake));
    if (problem) think(problem, this.game.tickMs, (moves) => Object.assign(advice, { moves }));
  }

  #releaseTurns({ player, snake }: Part, tick: number): void {
    player.turns.release(tick, (direction) => this.#enter(snake, direction, tick));
  }

  #enter(snake: Snake | undefined, direction: Direction, tick: number): boolean {
    if (!snake?.body || this.game.outcome || !queueTurn(snake, direction)) return false;
    this.#inputs.add(tick, snake.id, direction);
    return true;
  }

  #reseat(players: readonly Member[], tick: number): void {
    const { game } = this;
    this.#players = players;
    const { lateJoin, lives, roundMs, tickMs } = game.settings;
    // Nobody has moved yet, and there is still time to find a new place, so a newcomer can have a fair start.
    const canRedeal =
      !this.#roundHasMoved && game.round > 0 && (this.startTick - tick) * tickMs >= MIN_NOTICE_MS;
    // Where nothing ends a round, there is no next one to wait for.
    const joinsAtOnce = lateJoin === "at-once" || (lives === null && roundMs === null);
    if (this.cast.seat(players, canRedeal || joinsAtOnce)) {
      this.#inputs.add(tick, "", `snakes: ${game.snakes.map(({ id }) => id)}`);
      if (canRedeal && !joinsAtOnce) this.recorder.deal();
    }
    for (const player of players) if (isAway(player)) player.turns.clear();
  }

  #beginRound(): void {
    this.cast.seat(this.#players, true);
    this.cast.beginRound();
    this.recorder.startRound();
    this.#roundHasMoved = false;
  }

  #countDown(tick: number, durationMs: number): void {
    // Each round starts at the settings' speed, which no speed-up makes slower.
    const tickMs = this.game.outcome ? this.game.settings.tickMs : this.game.tickMs;
    this.startTick = tick + Math.floor(durationMs / tickMs);
    this.phase = this.startTick > tick ? "countdown" : "playing";
  }

  /** Snakes may already point where they will go. */
  #wait(tick: number): void {
    const { game } = this;
    const shownTicks = Math.max(1, Math.floor(NEXT_ROUND_SHOWN_MS / game.settings.tickMs));
    if (game.outcome && this.startTick - tick <= shownTicks) this.#beginRound();
    this.recorder.aim();
  }

  #play(tick: number, hurry: boolean): void {
    const { game } = this;
    this.phase = "playing";
    this.hasPlayed = true;
    this.#roundHasMoved = true;
    if (this.cast.needsDriver) this.#steer(hurry);
    this.recorder.step();
    if (game.outcome?.matchWinners) this.phase = "results";
    else if (game.outcome) this.#countDown(tick, ROUND_BREAK_MS);
  }

  #steer(hurry: boolean): void {
    const styleOf = (snake: Snake): Style | null => {
      const style = this.cast.styleFor(snake);
      return style && hurry ? hurried(style) : style;
    };
    this.#driver.steer(styleOf, this.#advice.moves);
    // Good for this tick alone.
    this.#advice.moves = null;
  }
}
