import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { isTicking, type Phase } from "../../shared/protocol/constants.ts";
import type { Scene } from "../../shared/protocol/scene.ts";
import { LIMITS } from "../limits.ts";
import type { Tick } from "../workload/scheduler.ts";
import type { Meter } from "../workload/workload.ts";
import type { OpenRoom, RoomServices } from "./interfaces.ts";
import { FastForward, isDeadTime } from "./match/fast-forward.ts";
import type { Match } from "./match/match.ts";
import { Rewind } from "./match/rewind.ts";
import { TickEncoder } from "./match/tick-encoder.ts";
import type { AbsenceTimers } from "./members/absence-timers.ts";
import { IdleWatch } from "./members/idle-watch.ts";
import type { Client, Member } from "./members/member.ts";
import type { Members } from "./members/members.ts";
import { rotate } from "./members/seating.ts";
import type { RoomInfoPublisher } from "./room-info-publisher.ts";
import type { Screening } from "./screening.ts";

/** A room as its runner sees it. */
interface RunRoom extends OpenRoom {
  readonly meter: Meter;
  readonly screening: Screening;
  readonly absences: AbsenceTimers;
  readonly publisher: RoomInfoPublisher;
  /** Runs work such that a fault closes this room alone. */
  guard<T>(work: () => T): T | null;
}

/** Runs a room's matches on the scheduler, one after another, and sends each tick to the members. */
export class MatchRunner {
  readonly #services: RoomServices;
  readonly #members: Members;
  readonly #room: RunRoom;
  readonly #idleWatch: IdleWatch;
  readonly #encoder: TickEncoder;
  #match: Match | null = null;
  #rewind: Rewind | null = null;
  #playersChanged = true;
  /** Set while every player is out of the round. */
  #fastForward: FastForward | null = null;

  constructor(room: RunRoom, lastTick: number) {
    this.#services = room.services;
    this.#members = room.members;
    this.#idleWatch = new IdleWatch(room);
    this.#room = room;
    this.#encoder = new TickEncoder(this.#scene(lastTick, room.services.clock.now()));
  }

  /** The running or just finished match; `null` in the lobby. */
  get match(): Match | null {
    return this.#match;
  }

  /** The latest tick. Ticks are numbered through all of a room's matches. */
  get tick(): number {
    return this.#encoder.scene.tick;
  }

  get phase(): Phase {
    return this.#match?.phase ?? "lobby";
  }

  get inMatch(): boolean {
    return this.phase !== "lobby" && this.phase !== "results";
  }

  get isFastForwarding(): boolean {
    return this.#fastForward?.isSpent === false;
  }

  /** Runs the match's first tick at once. `null` shows the lobby. */
  play(match: Match | null): void {
    this.stop();
    this.#match = match;
    this.#rewind = match && new Rewind(match);
    this.#playersChanged = true;
    this.#tickNow();
  }

  /** Returns whether the match went back. It then goes on after a countdown, unless that would cost its ranking. */
  goBack(member: Member, seen: number): boolean {
    const earlier = this.#rewind?.backTo(member, seen);
    if (!earlier) return false;
    const { ranked, pausesAllowed } = earlier.spec;
    if (ranked && earlier.pauses === pausesAllowed + 1) this.#room.pauseAsked = true;
    this.play(earlier);
    return true;
  }

  returnToLobby(): void {
    if (this.inMatch) this.#end();
    this.play(null);
  }

  /** The next tick takes the members as they are by then. */
  membersChanged(): void {
    this.#playersChanged = true;
    for (const member of this.#members.all) if (member.role === "spectator") this.#idleWatch.reset(member);
  }

  /** Forgets what a member's previous socket did. */
  memberJoined(member: Member): void {
    this.#idleWatch.reset(member);
    this.#match?.steering.forget(member.id);
  }

  steer(player: Member, command: MessageOf<"turn" | "boost">): void {
    if (command.type === "boost") this.#match?.steering.boost(player.id, command.on, command.tick);
    else {
      this.#idleWatch.reset(player);
      this.#match?.steering.turn(player.id, command.direction, command.tick);
    }
  }

  /** Screens the last tick's names again, so that no newcomer sees one that is now hidden. */
  reviewBadges(): void {
    this.#encoder.replaceBadges(this.#room.screening.badges(this.#encoder.scene.badges));
  }

  resumeIfDue(): void {
    if (this.phase === "paused" && !this.#shouldPause) this.#tickNow();
  }

  showLatest(client: Client): void {
    client.show(this.#encoder, null);
  }

  /** Stops the ticks and leaves the match as it stands. */
  stop(): void {
    this.#services.scheduler.stop(this.#onTick);
  }

  /** Drops the match without a result or another tick. */
  discard(): void {
    this.#match = null;
  }

  #end(): void {
    const result = this.#match?.result();
    if (!result) return;
    const room = this.#room;
    const finishers = room.people.bestOf(result.finishers);
    room.history.add(result, finishers);
    if (result.finished) rotate(room, result.finishers);
    room.director.matchEnded?.({ ...result, finishers });
    room.events.emit("matchEnded", result);
  }

  get #shouldPause(): boolean {
    if (!this.#members.anyoneConnected || this.#room.absences.regrouping) return true;
    const alone = this.#members.onlyPlayer;
    return alone !== null && (this.#room.pauseAsked || alone.away);
  }

  /** Runs a tick outside the schedule, and schedules the next if the match is moving. */
  #tickNow(): void {
    const nextMs = this.#tick(this.#services.clock.now());
    if (nextMs !== null) this.#services.scheduler.start(this.#onTick, nextMs, this.#room.meter);
  }

  readonly #onTick: Tick = (dueAt) =>
    this.#room.guard(() => {
      const delayMs = this.#fastForward?.delayAt(dueAt) ?? 0;
      if (delayMs > 0) return delayMs;
      const nextMs = this.#tick(dueAt);
      if (this.#match?.phase === "playing") this.#idleWatch.count(this.#match);
      return nextMs;
    });

  /** Returns the time until the next tick, or `null` if none follows. */
  #tick(dueAt: number): number | null {
    const match = this.#match;
    const encoder = this.#encoder;
    const tick = this.tick + 1;
    const assistedBefore = match?.roster.hasStandIns ? match.assisted.length : null;
    const wasFast = this.isFastForwarding;
    const wallTime = this.#services.wallTime();
    const alone = this.#members.onlyPlayer;
    // The match stays paused, so that its player can choose between the ranking and playing on.
    const ranOver = !!alone && !!match?.countLongPause(wallTime);
    if (ranOver) this.#room.pauseAsked = true;
    match?.advance({
      tick,
      wallTime,
      brisk: this.#room.setup.attended && alone?.bot === false,
      changedPlayers: this.#playersChanged ? this.#members.players : null,
      pause: this.#shouldPause,
      holdEnd: this.#rewind?.holdsEnd,
      // A tick that was brought forward is not late, and thinking less would change the result.
      hurry:
        encoder.scene.fastTickMs === undefined && this.#services.clock.now() - dueAt > LIMITS.hurryAfterMs,
    });
    this.#playersChanged = false;

    const phaseChanged = this.phase !== encoder.scene.phase;
    if (phaseChanged && this.phase === "results") this.#end();
    const fastTickMs = this.#fastTickMs(dueAt);
    encoder.advance(this.#scene(tick, dueAt, fastTickMs));
    // A client needs the room's settings before it can draw the snapshot.
    if (phaseChanged || ranOver || wasFast !== this.isFastForwarding) this.#room.publisher.now();
    else if (assistedBefore !== null && assistedBefore !== match?.assisted.length)
      this.#room.publisher.soon();
    for (const { id, client } of this.#members.all)
      client?.show(encoder, match?.steering.lastStampOf(id) ?? null);
    if (match) this.#rewind?.record(this.#members.onlyPlayer, fastTickMs ?? match.game.tickMs);
    const { think } = this.#services;
    match?.planAhead(this.#fastForward?.watch(think) ?? think);
    return match && isTicking(match.phase) ? (fastTickMs ?? match.game.tickMs) : null;
  }

  /** Starts or ends a fast-forward. In one, returns the time until the next tick, which only spare capacity shortens. */
  #fastTickMs(dueAt: number): number | undefined {
    const match = this.#match;
    if (!match || !this.#room.setup.attended || !isDeadTime(match)) {
      this.#fastForward = null;
      return undefined;
    }
    const { clock, workload } = this.#services;
    this.#fastForward ??= new FastForward(dueAt);
    const fastMs = this.#fastForward.pace(dueAt, clock.now() - dueAt, match.game.tickMs);
    return this.isFastForwarding && fastMs < match.game.tickMs && workload.hasSpare(this.#room.meter)
      ? fastMs
      : undefined;
  }

  #scene(tick: number, time: number, fastTickMs?: number): Scene {
    const { game = null, startTick = 0, roster } = this.#match ?? {};
    const settings = game?.settings ?? this.#room.setup.settings;
    return {
      tick,
      time,
      fastTickMs,
      phase: this.phase,
      startTick,
      settings,
      game,
      badges: this.#room.screening.badges(roster?.badges ?? new Map()),
    };
  }
}
