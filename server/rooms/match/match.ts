import type { Phase } from "../../../shared/protocol/constants.ts";
import { FeatCounter } from "../../../shared/replay/feats.ts";
import { isAct, MAX_LOG_BYTES, readLog } from "../../../shared/replay/log.ts";
import { Recorder } from "../../../shared/replay/recorder.ts";
import { faultsOf, RULES_VERSION } from "../../../shared/replay/versions.ts";
import { createGame } from "../../../shared/rules/game.ts";
import { firstTickMs } from "../../../shared/rules/pace.ts";
import { MAX_RANKED_PAUSE_MS } from "../../../shared/rules/ranking.ts";
import { saveGame } from "../../../shared/rules/saved-game.ts";
import type { Game } from "../../../shared/rules/state.ts";
import { newId } from "../../lib/secrets.ts";
import { LIMITS } from "../../limits.ts";
import { Autopilot, type Think } from "./autopilot.ts";
import {
  type Checkpoint,
  type CheckpointMark,
  catchUp,
  type SavedMatch,
  type StoredMatch,
} from "./checkpoint.ts";
import { resultOf } from "./result.ts";
import { Roster } from "./roster.ts";
import type { MatchResult, MatchSpec, Player } from "./spec.ts";
import { Steering } from "./steering.ts";

const COUNTDOWN_MS = 2400;
const RETRY_COUNTDOWN_MS = 700;
const RESUME_COUNTDOWN_MS = 1500;
/** Between rounds, players first see how the last one ended, and then where the next one starts. */
const ROUND_BREAK = { wholeMs: 2950, nextShownMs: 1900 };
/** Someone who plays alone has no friends to look for, or to wait for. */
const BRISK_ROUND_BREAK = { wholeMs: 1800, nextShownMs: 1200 };
/** Snakes are moved to make space for a newcomer only if this much of the countdown is left. */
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
  /** Whether the results must wait, even if the match is decided. */
  holdEnd?: boolean;
  /** What pauses are timed by, since they may outlast the server. */
  wallTime?: number;
  /** Whether the break between rounds is cut short. */
  brisk?: boolean;
}

/** One game from its countdown to its results. Everything that a client sees changes only in `advance`. */
export class Match {
  readonly id: string;
  readonly spec: MatchSpec;
  readonly game: Game;
  readonly roster: Roster;
  readonly steering = new Steering(this);
  readonly #autopilot: Autopilot;
  /** Makes every change to the game, and logs it for the replay. */
  readonly #recorder: Recorder;
  readonly #rulesVersion: number;
  /** `null` if the match began under a release that did not count them. */
  readonly #feats: FeatCounter | null;
  #phase: Exclude<Phase, "lobby">;
  #tick: number;
  #startTick = 0;
  #hasPlayed: boolean;
  #pauses: number;
  /** Only these count against a score: a pause that ends in leaving gave no advantage. */
  #pausesPlayedOn: number;
  /** Only a move ends a pause, so pausing again in its countdown gains no time. */
  #pausedAt: number | undefined;
  #roundBreak = ROUND_BREAK;
  #roundHasMoved: boolean;
  /** The last tick that changed something which the replay log does not record. */
  #unloggedTick = Infinity;
  /** The last tick of play that was undone. What was stored by then no longer holds. */
  #undoneTick = -Infinity;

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
    this.roster = new Roster(this.game, recorder, spec, saved?.cast);
    this.#autopilot = new Autopilot(this.game, this.roster, spec.seed, saved?.cast);
    this.#phase = saved ? "paused" : "countdown";
    this.#tick = tick;
    this.#hasPlayed = saved?.hasPlayed ?? false;
    this.#pauses = saved?.pauses ?? 0;
    this.#pausesPlayedOn = saved?.pausesPlayedOn ?? this.#pauses;
    this.#pausedAt = saved?.pausedAt;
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

  /** This match as it was at an earlier point of its log. Going back counts as a pause, unless the cut already has. */
  takenBack(earlier: SavedMatch, logLength: number): Match {
    const state = { ...earlier, pauses: Math.max(this.#pauses, (earlier.pauses ?? 0) + 1) };
    const match = Match.resume(this.spec, { state, log: this.#recorder.bytesFrom(0).subarray(0, logLength) });
    match.#undoneTick = this.#tick;
    match.#pausedAt = this.#pausedAt;
    return match;
  }

  /** Whether the last move has been made. */
  get isDecided(): boolean {
    return !!this.game.outcome?.matchWinners;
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

  /** Counts a pause that has lasted too long to rank as one too many. Returns whether it did so just now. */
  countLongPause(wallTime: number): boolean {
    const { ranked, pausesAllowed } = this.spec;
    if (!ranked || this.#phase !== "paused" || this.isDecided || this.#pauses > pausesAllowed) return false;
    if (wallTime - (this.#pausedAt ?? wallTime) <= MAX_RANKED_PAUSE_MS) return false;
    this.#pauses = pausesAllowed + 1;
    return true;
  }

  /** The players for whom a stand-in has steered too long for their scores to rank. */
  get assisted(): string[] {
    return this.roster.playerSnakes.flatMap(({ player: { id } }) =>
      this.#autopilot.wasAssisted(id) ? id : [],
    );
  }

  /** The result as things stand, or `null` if the match never got past its countdown. */
  result(): MatchResult | null {
    if (!this.#hasPlayed) return null;
    const { id, spec, game, roster } = this;
    return resultOf({
      id,
      spec,
      game,
      roster,
      finished: this.isDecided,
      log: this.#recorder.bytesFrom(0),
      performances: this.#feats?.performances() ?? [],
      wasAssisted: (snakeId) => this.#autopilot.wasAssisted(snakeId),
      pausesPlayedOn: this.#pausesPlayedOn,
    });
  }

  /** Most checkpoints only add to the log. `withState` asks for the state as well, if a tick has changed it. */
  checkpoint(stored: CheckpointMark | null, withState: boolean): Checkpoint {
    const holds = stored?.matchId === this.id && stored.stateTick > this.#undoneTick;
    const { stateTick, logLength: logStart } = holds ? stored : NOTHING_STORED;
    const isRecent = (this.#tick - stateTick) * this.game.tickMs < LIMITS.checkpointStateEveryMs;
    const logSuffices = isRecent && stateTick >= this.#unloggedTick && this.#recorder.length < MAX_LOG_BYTES;
    const isUnchanged = stateTick === this.#tick;
    const state = isUnchanged || (logSuffices && !withState) ? null : this.#save();
    const mark = { matchId: this.id, stateTick: state?.tick ?? stateTick, logLength: this.#recorder.length };
    return { state, log: this.#recorder.bytesFrom(logStart), logStart, mark };
  }

  advance({ tick, changedPlayers, pause, hurry, holdEnd, brisk, wallTime }: TickInput): void {
    const { game } = this;
    this.#tick = tick;
    game.events = [];
    if (this.#phase === "results") return;
    if (this.isDecided) {
      // A match that was stored at this point comes back with nobody seated.
      if (this.roster.playerSnakes.length === 0 && changedPlayers) this.roster.seat(changedPlayers, false);
      if (pause && (holdEnd || this.#phase === "paused")) this.#phase = "paused";
      else this.#phase = holdEnd ? "playing" : "results";
      return;
    }
    if (!game.outcome) this.#roundBreak = brisk ? BRISK_ROUND_BREAK : ROUND_BREAK;
    const wasMoving = this.#phase === "playing" && this.#roundHasMoved;
    const toSeat =
      changedPlayers ??
      (this.roster.botsAreDue ? this.roster.playerSnakes.map(({ player }) => player) : null);
    if (toSeat) this.#reseat(toSeat.filter(({ id }) => this.spec.entrants?.includes(id) ?? true));

    if (game.round === 0) {
      this.#beginRound();
      const waitsForKey = game.snakes.some(({ body, direction }) => body && direction === null);
      this.#countDown(waitsForKey ? 0 : this.spec.isRetry ? RETRY_COUNTDOWN_MS : COUNTDOWN_MS);
    } else if (pause) {
      if (wasMoving) this.#pauses++;
      this.#phase = "paused";
      for (const { player } of this.roster.playerSnakes) this.steering.letGo(player.id);
    } else if (this.#phase === "paused") {
      if (game.outcome) this.#breakBetweenRounds();
      else this.#countDown(this.#clockAwaitsKey ? 0 : RESUME_COUNTDOWN_MS);
    } else {
      for (const playerSnake of this.roster.playerSnakes) this.steering.release(playerSnake);
      if (tick < this.#startTick || this.#clockAwaitsKey) this.#wait();
      else this.#play(hurry);
      if (this.isDecided && !holdEnd) this.#phase = "results";
    }
    if (this.#pauses > this.#pausesPlayedOn) this.#pausedAt ??= wallTime;
    this.#feats?.count(this.roster.hasStandIns ? this.roster.badges : undefined);
    const onlyMoved = wasMoving && this.#phase === "playing" && !toSeat && !this.roster.hasStandIns;
    if (!onlyMoved) this.#unloggedTick = tick;
  }

  /** Starts the search for the next tick's moves. Call it after a tick has been sent. */
  planAhead(think: Think): void {
    const startsNext = this.#phase === "countdown" && this.#tick + 1 === this.#startTick;
    this.#autopilot.planAhead(this.#phase === "playing" || startsNext ? think : null);
  }

  /** A lone player who has yet to press a key loses no time from a timed round. */
  get #clockAwaitsKey(): boolean {
    if (this.#roundHasMoved) return false;
    const { snakes, settings } = this.game;
    return (
      settings.roundMs !== null && snakes.length === 1 && !!snakes[0]?.body && snakes[0].direction === null
    );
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
      pausedAt: this.#pausedAt,
      feats: this.#feats?.save(),
      entrants: this.spec.entrants,
      cast: { ...this.roster.save(), ...this.#autopilot.save() },
    };
  }

  #reseat(players: readonly Player[]): void {
    const { game } = this;
    const { lateJoin, lives, roundMs, growsWithPlayers } = game.settings;
    // Before anyone has moved, the snakes can be placed afresh, which gives a newcomer a fair start.
    const canRedeal =
      !this.#roundHasMoved && game.round > 0 && (this.#startTick - this.#tick) * game.tickMs >= MIN_NOTICE_MS;
    // Where nothing ends a round, there is no next one to wait for.
    const joinsAtOnce = lateJoin === "at-once" || (lives === null && roundMs === null);
    if (this.roster.seat(players, canRedeal || joinsAtOnce)) {
      this.steering.inputs.add(this.#tick, "", `snakes: ${game.snakes.map(({ id }) => id)}`);
      if (canRedeal && (!joinsAtOnce || growsWithPlayers)) this.#recorder.deal();
    }
    this.steering.forgetStrangers();
    this.#autopilot.forgetStrangers();
    for (const { id, away } of players) if (away) this.steering.letGo(id);
  }

  #beginRound(): void {
    this.roster.beginRound();
    this.#autopilot.beginRound();
    this.#recorder.startRound();
    this.#roundHasMoved = false;
  }

  /** It is counted at the speed that the next round starts with, and always has a tick that shows that round. */
  #breakBetweenRounds(): void {
    const tickMs = firstTickMs(this.game.settings);
    this.#countDown(Math.max(this.#roundBreak.wholeMs, 2 * tickMs), tickMs);
  }

  #countDown(durationMs: number, tickMs = this.game.tickMs): void {
    this.#startTick = this.#tick + Math.floor(durationMs / tickMs);
    this.#phase = this.#startTick > this.#tick ? "countdown" : "playing";
  }

  /** One tick of a countdown, in which snakes may turn but do not move. */
  #wait(): void {
    const { game } = this;
    const shownTicks = Math.max(1, Math.floor(this.#roundBreak.nextShownMs / firstTickMs(game.settings)));
    if (game.outcome && this.#startTick - this.#tick <= shownTicks) this.#beginRound();
    this.#recorder.aim();
  }

  #play(hurry: boolean): void {
    const { game } = this;
    this.#phase = "playing";
    this.#hasPlayed = true;
    this.#roundHasMoved = true;
    if (this.roster.playerSnakes.length > 0) this.#pausesPlayedOn = this.#pauses;
    this.#pausedAt = undefined;
    this.#autopilot.steer(hurry);
    this.roster.noteLengths();
    this.#recorder.step();
    if (game.outcome && !this.isDecided) this.#breakBetweenRounds();
  }
}
