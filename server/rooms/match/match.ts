import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import type { Advice, Problem } from "../../../shared/bots/model/problem.ts";
import { hurried, type Style } from "../../../shared/bots/model/styles.ts";
import { isTicking, type Look, type Phase } from "../../../shared/protocol/constants.ts";
import type { Company, PlacedResult, Unranked } from "../../../shared/protocol/records.ts";
import type { Badge } from "../../../shared/protocol/snapshot.ts";
import { FeatCounter } from "../../../shared/replay/feats.ts";
import { isAct, MAX_LOG_BYTES, readLog } from "../../../shared/replay/log.ts";
import { Recorder } from "../../../shared/replay/recorder.ts";
import { faultsOf, RULES_VERSION } from "../../../shared/replay/versions.ts";
import { createGame } from "../../../shared/rules/game.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import { helpFor } from "../../../shared/rules/help.ts";
import { firstTickMs } from "../../../shared/rules/pace.ts";
import { pausesAllowed } from "../../../shared/rules/ranking.ts";
import { saveGame } from "../../../shared/rules/saved-game.ts";
import type { Game, Snake } from "../../../shared/rules/state.ts";
import { maxLeadTicks, queueTurn } from "../../../shared/rules/turns.ts";
import { Ring } from "../../lib/ring.ts";
import { newId } from "../../lib/secrets.ts";
import { LIMITS } from "../../limits.ts";
import { giveAwards } from "./awards.ts";
import {
  type Checkpoint,
  type CheckpointMark,
  catchUp,
  type SavedMatch,
  type StoredMatch,
} from "./checkpoint.ts";
import { type Player, type PlayerSnake, Roster } from "./roster.ts";
import { type Finisher, type MatchResult, type MatchSpec, rankedDayOf } from "./spec.ts";

const COUNTDOWN_MS = 2400;
const RETRY_COUNTDOWN_MS = 700;
const RESUME_COUNTDOWN_MS = 1500;
/** Between rounds, players first see how the last one ended, and then where the next one starts. */
const ROUND_BREAK_MS = 2950;
const NEXT_ROUND_SHOWN_MS = 1900;
/** Snakes are moved to make room for a newcomer only if this much of the countdown is left. */
const MIN_NOTICE_MS = 1000;

const NOTHING_STORED = { stateTick: -Infinity, logLength: 0 };

/** What a match needs from its room for one tick. */
export interface TickInput {
  tick: number;
  /** The room's players, if anything about them has changed since the last tick. */
  changedPlayers: readonly Player[] | null;
  pause: boolean;
  /** Whether the server is running late, so that computer snakes should think less. */
  hurry: boolean;
}

type LoggedInput = [tick: number, id: string, input: string];

/** Starts a search for the computer snakes' next moves. */
export type Think = (problem: Problem, tickMs: number, answer: (advice: Advice) => void) => void;

function letGo({ turns, boosts }: PlayerSnake): void {
  turns.clear();
  boosts.clear();
}

/** One game from its countdown to its results. Everything that a client sees changes only in `advance`. */
export class Match {
  readonly id: string;
  readonly spec: MatchSpec;
  readonly game: Game;
  /** Makes every change to the game, and logs it for the replay. */
  readonly #recorder: Recorder;
  readonly #rulesVersion: number;
  readonly #roster: Roster;
  readonly #driver: BotDriver;
  /** `null` if the match began under a release that did not count them. */
  readonly #feats: FeatCounter | null;
  readonly #inputs = new Ring<LoggedInput>(LIMITS.loggedInputsPerMatch);
  #phase: Exclude<Phase, "lobby">;
  #tick: number;
  #startTick = 0;
  #hasPlayed: boolean;
  #pauses: number;
  /** Only these count against a score: a pause that ends in leaving gave no advantage. */
  #pausesPlayedOn: number;
  #roundHasMoved: boolean;
  /** The last tick that changed something which the replay log does not record. */
  #unloggedTick = Infinity;
  /** Filled by a search between ticks. Each search gets a new holder, so that a late answer is never used. */
  #advice: { moves: Advice | null } = { moves: null };

  private constructor(
    spec: MatchSpec,
    recorder: Recorder,
    feats: FeatCounter | null,
    tick = 0,
    saved?: SavedMatch,
  ) {
    this.id = saved?.id ?? newId();
    this.spec = spec;
    this.game = recorder.game;
    this.#recorder = recorder;
    this.#feats = feats;
    this.#rulesVersion = saved ? (saved.rules ?? 1) : RULES_VERSION;
    this.#roster = new Roster(this.game, recorder, spec, saved?.cast);
    this.#driver = new BotDriver(this.game, spec.seed);
    this.#phase = saved ? "paused" : "countdown";
    this.#tick = tick;
    this.#hasPlayed = saved?.hasPlayed ?? false;
    this.#pauses = saved?.pauses ?? 0;
    this.#pausesPlayedOn = saved?.pausesPlayedOn ?? this.#pauses;
    this.#roundHasMoved = saved?.roundHasMoved ?? false;
  }

  static begin(spec: MatchSpec): Match {
    const game = createGame(spec.settings, spec.seed);
    return new Match(spec, new Recorder(game, spec.seed), new FeatCounter(game));
  }

  /** The match comes back paused, so that it goes on with a countdown, and under the rules that it began with. */
  static resume(today: MatchSpec, stored: StoredMatch): Match {
    const { rules = 1, entrants } = stored.state;
    const spec = { ...today, settings: { ...today.settings, ...faultsOf(rules) }, entrants };
    const { game, tick, feats } = catchUp(spec, stored);
    return new Match(spec, Recorder.resume(game, spec.seed, stored.log), feats, tick, stored.state);
  }

  get phase(): Exclude<Phase, "lobby"> {
    return this.#phase;
  }

  /** The latest tick. */
  get tick(): number {
    return this.#tick;
  }

  /** The present moment, as the replay will count it. It reads the whole log. */
  get replayTick(): number {
    return [...readLog(this.#recorder.bytesFrom(0))].filter(isAct).length;
  }

  /** The first tick after the latest countdown. */
  get startTick(): number {
    return this.#startTick;
  }

  /** How often play has been paused, for whatever reason. */
  get pauses(): number {
    return this.#pauses;
  }

  get company(): Company {
    return this.#roster.company;
  }

  get badges(): ReadonlyMap<string, Badge> {
    return this.#roster.badges;
  }

  get botLooks(): Look[] {
    return this.#roster.botLooks;
  }

  get playerSnakes(): readonly PlayerSnake[] {
    return this.#roster.playerSnakes;
  }

  /** The latest turns, joins and leaves, to explain a fault. */
  get inputs(): LoggedInput[] {
    return this.#inputs.list();
  }

  /** The result as things stand, or `null` if the match never got past its countdown. */
  result(): MatchResult | null {
    if (!this.#hasPlayed) return null;
    const { id, spec, company } = this;
    const finished = this.#phase === "results";
    const performances = this.#feats?.performances() ?? [];
    const awards = finished ? giveAwards(performances, this.game) : null;
    const finishers = this.#roster.results.map((result): Finisher => {
      const identity = this.#roster.identityOf(result.id);
      return {
        ...result,
        award: awards?.get(result.id) ?? null,
        length: performances.find((each) => each.id === result.id)?.feats.length ?? null,
        identity,
        assisted: this.#roster.wasAssisted(result.id),
        unranked: this.#whyUnranked(result, identity),
      };
    });
    return { id, spec, log: this.#recorder.bytesFrom(0), finished, company, finishers };
  }

  /** Most checkpoints only add to the log. `withState` asks for the state as well, if a tick has changed it. */
  checkpoint(stored: CheckpointMark | null, withState: boolean): Checkpoint {
    const { stateTick, logLength: logStart } = stored?.matchId === this.id ? stored : NOTHING_STORED;
    const isRecent = (this.#tick - stateTick) * this.game.tickMs < LIMITS.checkpointStateEveryMs;
    const logSuffices = isRecent && stateTick >= this.#unloggedTick && this.#recorder.length < MAX_LOG_BYTES;
    const isUnchanged = stateTick === this.#tick;
    const state = isUnchanged || (logSuffices && !withState) ? null : this.#save();
    const mark = { matchId: this.id, stateTick: state?.tick ?? stateTick, logLength: this.#recorder.length };
    return { state, log: this.#recorder.bytesFrom(logStart), logStart, mark };
  }

  /** Takes a player's turn. `stamp` is the tick that it is aimed at; without one, it is for the next. */
  turn(playerId: string, direction: Direction, stamp: number | undefined): void {
    if (!isTicking(this.#phase)) return;
    const nextTick = this.#tick + 1;
    const { turns } = this.#roster.schedulesOf(playerId);
    if (stamp !== undefined || !turns.isEmpty) {
      turns.add(direction, stamp ?? nextTick, this.#furthestTick);
      return;
    }
    const snake = this.game.snakes.find(({ id }) => id === playerId);
    // A program answers every snapshot. Where a move takes several ticks, its latest answer replaces the last.
    if (snake && snake.stride > 1 && this.badges.get(playerId)?.bot) snake.turns = [];
    this.#queue(snake, direction, nextTick);
  }

  /** Takes a player's press or release of the boost, which is stamped like a turn. */
  boost(playerId: string, on: boolean, stamp = this.#tick + 1): void {
    if (isTicking(this.#phase))
      this.#roster.schedulesOf(playerId).boosts.add(on, Math.min(stamp, this.#furthestTick));
  }

  /** The stamp of a player's last handled turn, which their client needs for its prediction. */
  lastStampOf(playerId: string): number | null {
    return this.#roster.lastStampOf(playerId);
  }

  lengthOf(playerId: string): number | null {
    return this.#roster.lengthOf(playerId);
  }

  /** Drops what a player's previous socket sent. The next tick must be given the players. */
  forgetTurns(playerId: string): void {
    this.#roster.forgetTurns(playerId);
  }

  advance({ tick, changedPlayers, pause, hurry }: TickInput): void {
    const { game } = this;
    this.#tick = tick;
    game.events = [];
    if (this.#phase === "results") return;
    const wasMoving = this.#phase === "playing" && this.#roundHasMoved;
    const toSeat =
      changedPlayers ?? (this.#roster.botsAreDue ? this.playerSnakes.map(({ player }) => player) : null);
    if (toSeat) this.#reseat(toSeat.filter(({ id }) => this.spec.entrants?.includes(id) ?? true));

    if (game.round === 0) {
      this.#beginRound();
      const waitsForKey = game.snakes.some(({ body, direction }) => body && direction === null);
      this.#countDown(waitsForKey ? 0 : this.spec.isRetry ? RETRY_COUNTDOWN_MS : COUNTDOWN_MS);
    } else if (pause) {
      if (wasMoving) this.#pauses++;
      this.#phase = "paused";
      for (const playerSnake of this.playerSnakes) letGo(playerSnake);
    } else if (this.#phase === "paused") {
      this.#countDown(game.outcome ? ROUND_BREAK_MS : this.#clockAwaitsKey ? 0 : RESUME_COUNTDOWN_MS);
    } else {
      for (const playerSnake of this.playerSnakes) this.#releaseInputs(playerSnake);
      if (tick < this.#startTick || this.#clockAwaitsKey) this.#wait();
      else this.#play(hurry);
    }
    this.#feats?.count();
    const onlyMoved = wasMoving && this.#phase === "playing" && !toSeat && !this.#roster.hasStandIns;
    if (!onlyMoved) this.#unloggedTick = tick;
  }

  /** Starts the search for the next tick's moves. Call it after a tick has been sent. */
  planAhead(think: Think): void {
    if (!this.#roster.needsDriver) return;
    const advice: { moves: Advice | null } = { moves: null };
    this.#advice = advice;
    const startsNext = this.#phase === "countdown" && this.#tick + 1 === this.#startTick;
    if (this.#phase !== "playing" && !startsNext) return;
    const problem = this.#driver.problem((snake) => this.#roster.botStyle(snake));
    if (problem) think(problem, this.game.tickMs, (moves) => Object.assign(advice, { moves }));
  }

  get #furthestTick(): number {
    return this.#tick + 1 + maxLeadTicks(this.game.tickMs);
  }

  /** A lone player who has yet to press a key loses no time from a timed round. */
  get #clockAwaitsKey(): boolean {
    if (this.#roundHasMoved) return false;
    const { snakes, settings } = this.game;
    return (
      settings.roundMs !== null && snakes.length === 1 && !!snakes[0]?.body && snakes[0].direction === null
    );
  }

  /** A stopped match ranks too: its scores were earned under the same rules, in less time. */
  #whyUnranked({ id, bot, score }: PlacedResult, identity: string | null): Unranked | null {
    if (bot) return "not-a-person";
    const isDaily = rankedDayOf(this.spec) !== null;
    if (!this.spec.board && !isDaily) return "no-board";
    if (!identity || this.#roster.wasAssisted(id)) return "stand-in";
    if (helpFor(this.spec.settings, id)) return "helped";
    if (this.#pausesPlayedOn > pausesAllowed(isDaily)) return "pauses";
    return score > 0 ? null : "no-score";
  }

  #save(): SavedMatch {
    return {
      id: this.id,
      seed: this.spec.seed,
      rules: this.#rulesVersion,
      tick: this.#tick,
      logLength: this.#recorder.length,
      game: saveGame(this.game),
      hasPlayed: this.#hasPlayed,
      roundHasMoved: this.#roundHasMoved,
      pauses: this.#pauses,
      pausesPlayedOn: this.#pausesPlayedOn,
      feats: this.#feats?.save(),
      entrants: this.spec.entrants,
      cast: this.#roster.save(),
    };
  }

  /** Hands a snake what its player aimed at this tick. A turn is held for a move, since no snapshot shows a queue. */
  #releaseInputs({ snake, turns, boosts }: PlayerSnake): void {
    const tick = this.#tick;
    const rests = !!snake?.body && snake.rest > 0 && tick >= this.#startTick;
    if (!turns.isEmpty && !rests) turns.release(tick, (direction) => this.#queue(snake, direction, tick));
    if (snake) snake.holdsBoost = boosts.isOnAt(tick);
  }

  /** Puts a turn in the snake's own queue. Returns whether the rules took it. */
  #queue(snake: Snake | undefined, direction: Direction, tick: number): boolean {
    if (!snake?.body || this.game.outcome || !queueTurn(snake, direction)) return false;
    this.#inputs.add(tick, snake.id, direction);
    return true;
  }

  #reseat(players: readonly Player[]): void {
    const { game } = this;
    const { lateJoin, lives, roundMs, growsWithPlayers } = game.settings;
    // Before anyone has moved, the snakes can be placed afresh, which gives a newcomer a fair start.
    const canRedeal =
      !this.#roundHasMoved && game.round > 0 && (this.#startTick - this.#tick) * game.tickMs >= MIN_NOTICE_MS;
    // Where nothing ends a round, there is no next one to wait for.
    const joinsAtOnce = lateJoin === "at-once" || (lives === null && roundMs === null);
    if (this.#roster.seat(players, canRedeal || joinsAtOnce)) {
      this.#inputs.add(this.#tick, "", `snakes: ${game.snakes.map(({ id }) => id)}`);
      if (canRedeal && (!joinsAtOnce || growsWithPlayers)) this.#recorder.deal();
    }
    for (const playerSnake of this.playerSnakes) if (playerSnake.player.away) letGo(playerSnake);
  }

  #beginRound(): void {
    this.#roster.beginRound();
    this.#recorder.startRound();
    this.#roundHasMoved = false;
  }

  #countDown(durationMs: number): void {
    // A break between rounds is counted at the speed that the next round starts with.
    const tickMs = this.game.outcome ? firstTickMs(this.game.settings) : this.game.tickMs;
    this.#startTick = this.#tick + Math.floor(durationMs / tickMs);
    this.#phase = this.#startTick > this.#tick ? "countdown" : "playing";
  }

  /** One tick of a countdown, in which snakes may turn but do not move. */
  #wait(): void {
    const { game } = this;
    const shownTicks = Math.max(1, Math.floor(NEXT_ROUND_SHOWN_MS / firstTickMs(game.settings)));
    if (game.outcome && this.#startTick - this.#tick <= shownTicks) this.#beginRound();
    this.#recorder.aim();
  }

  #play(hurry: boolean): void {
    const { game } = this;
    this.#phase = "playing";
    this.#hasPlayed = true;
    this.#roundHasMoved = true;
    if (this.playerSnakes.length > 0) this.#pausesPlayedOn = this.#pauses;
    if (this.#roster.needsDriver) this.#steerBots(hurry);
    this.#roster.noteLengths();
    this.#recorder.step();
    if (game.outcome?.matchWinners) this.#phase = "results";
    else if (game.outcome) this.#countDown(ROUND_BREAK_MS);
  }

  #steerBots(hurry: boolean): void {
    const styleOf = (snake: Snake): Style | null => {
      const style = this.#roster.takeStyle(snake);
      return style && hurry ? hurried(style) : style;
    };
    this.#driver.steer(styleOf, this.#advice.moves);
    this.#advice.moves = null;
  }
}
