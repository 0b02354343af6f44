import { Pilot } from "../../shared/bots/pilot.ts";
import type { Phase } from "../../shared/protocol/constants.ts";
import { createGame, deal, startRound } from "../../shared/rules/game.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Game } from "../../shared/rules/state.ts";
import { step } from "../../shared/rules/step.ts";
import { maxLeadTicks } from "../../shared/rules/turn-schedule.ts";
import { queueTurn, takeTurn } from "../../shared/rules/turns.ts";
import { Cast } from "./cast.ts";
import { LIMITS } from "./limits.ts";
import { isAway, type Member } from "./member.ts";

const COUNTDOWN_MS = 2400;
const RESUME_COUNTDOWN_MS = 1500;
/** The first part of this shows how the last round ended. */
const ROUND_BREAK_MS = 2950;
const NEXT_ROUND_SHOWN_MS = 1900;

/** What a match needs from its room for one tick. */
export interface Cue {
  tick: number;
  /** The room's players, if anything about them has changed. */
  changedPlayers: readonly Member[] | null;
  pause: boolean;
}

/** One game from its countdown to its results. Everything that a client sees changes only in `advance`. */
export class Match {
  readonly seed: number;
  readonly game: Game;
  readonly cast: Cast;
  phase: Exclude<Phase, "lobby"> = "countdown";
  startTick = 0;
  /** The latest turns, joins and leaves, to explain a crash. */
  readonly inputs: [tick: number, id: string, input: string][] = [];
  readonly #pilot: Pilot;
  #players: readonly Member[] = [];
  #hasMoved = false;

  constructor(settings: Settings, seed: number) {
    this.seed = seed;
    this.game = createGame(settings, seed);
    this.cast = new Cast(this.game);
    this.#pilot = new Pilot(this.game, seed);
  }

  /** `lastTick` is the tick that clients saw last. */
  turn(player: Member, direction: Direction, stamp: number | undefined, lastTick: number): void {
    if (this.phase === "paused" || this.phase === "results") return;
    if (stamp === undefined && player.turns.isEmpty) this.#enter(player.id, direction, lastTick + 1);
    else player.turns.add(direction, stamp ?? lastTick + 1, lastTick + 1 + maxLeadTicks(this.game.tickMs));
  }

  advance({ tick, changedPlayers, pause }: Cue): void {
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
      for (const { id, turns } of this.#players)
        turns.release(tick, (direction) => this.#enter(id, direction, tick));
      if (tick < this.startTick) this.#wait(tick);
      else this.#play(tick);
    }
  }

  #enter(id: string, direction: Direction, tick: number): void {
    const snake = this.game.snakes.find((each) => each.id === id);
    if (snake?.body && !this.game.outcome && queueTurn(snake, direction)) this.#log(tick, id, direction);
  }

  #log(tick: number, id: string, input: string): void {
    if (this.inputs.length >= LIMITS.loggedInputsPerMatch)
      this.inputs.splice(0, LIMITS.loggedInputsPerMatch / 2);
    this.inputs.push([tick, id, input]);
  }

  #reseat(players: readonly Member[], tick: number): void {
    const { game } = this;
    this.#players = players;
    // Nobody has moved yet, so a newcomer can still have a fair start.
    const canRedeal = this.phase === "countdown" && !this.#hasMoved && game.round > 0;
    const admit = canRedeal || game.settings.lateJoin === "at-once";
    if (this.cast.seat(players, admit)) {
      this.#log(tick, "", `snakes: ${game.snakes.map(({ id }) => id)}`);
      if (canRedeal && game.settings.lateJoin === "next-round") deal(game);
    }
    for (const player of players) if (isAway(player)) player.turns.clear();
  }

  #beginRound(): void {
    this.cast.seat(this.#players, true);
    this.cast.beginRound();
    startRound(this.game);
    this.#hasMoved = false;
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
    for (const snake of game.snakes) takeTurn(snake);
  }

  #play(tick: number): void {
    const { game } = this;
    this.phase = "playing";
    this.#hasMoved = true;
    this.#pilot.steer((snake) => this.cast.styleFor(snake));
    step(game);
    if (game.outcome?.matchWinners) this.phase = "results";
    else if (game.outcome) this.#countDown(tick, ROUND_BREAK_MS);
  }
}
