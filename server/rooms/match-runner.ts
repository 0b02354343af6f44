import { isTicking, type Phase } from "../../shared/protocol/constants.ts";
import type { Scene } from "../../shared/protocol/scene.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { LIMITS } from "../limits.ts";
import type { Tick } from "../workload/scheduler.ts";
import type { Meter } from "../workload/workload.ts";
import type { RoomServices } from "./interfaces.ts";
import type { Match } from "./match/match.ts";
import type { MatchResult } from "./match/spec.ts";
import { TickEncoder } from "./match/tick-encoder.ts";
import type { Client } from "./members/member.ts";
import type { Members } from "./members/members.ts";

/** What the runner asks its room, and what it reports. */
interface RoomHooks {
  readonly meter: Meter;
  /** The settings that the lobby shows. */
  settings(): Settings;
  /** The badges as the members see them. */
  showBadges(badges: Scene["badges"]): Scene["badges"];
  shouldPause(): boolean;
  /** Runs a scheduled tick such that a fault closes this room alone. */
  guard(tick: () => number | null): number | null;
  matchEnded(result: MatchResult): void;
  /** Called before the first tick of a phase is sent. */
  phaseChanged(): void;
  /** Called after each scheduled tick of play has been sent. */
  played(match: Match): void;
}

/** Runs a room's matches on the scheduler, one after another, and sends each tick to the members. */
export class MatchRunner {
  readonly #services: RoomServices;
  readonly #members: Pick<Members, "all" | "players">;
  readonly #room: RoomHooks;
  readonly #encoder: TickEncoder;
  #match: Match | null = null;
  #playersChanged = true;

  constructor(services: RoomServices, members: Members, lastTick: number, room: RoomHooks) {
    this.#services = services;
    this.#members = members;
    this.#room = room;
    this.#encoder = new TickEncoder(this.#scene(lastTick, services.clock.now()));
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

  /** Runs the match's first tick at once. `null` shows the lobby. */
  play(match: Match | null): void {
    this.stop();
    this.#match = match;
    this.#playersChanged = true;
    this.#tickNow();
  }

  returnToLobby(): void {
    if (this.inMatch) this.#end();
    this.play(null);
  }

  /** The next tick takes the members as they are by then. */
  membersChanged(): void {
    this.#playersChanged = true;
  }

  /** For when names are shown otherwise from now on, so that no newcomer gets the last tick as it was. */
  reviewBadges(): void {
    this.#encoder.replaceBadges(this.#room.showBadges(this.#encoder.scene.badges));
  }

  resumeIfDue(): void {
    if (this.phase === "paused" && !this.#room.shouldPause()) this.#tickNow();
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
    if (result) this.#room.matchEnded(result);
  }

  /** Runs a tick outside the schedule, and schedules the next if the match is moving. */
  #tickNow(): void {
    const nextMs = this.#tick(this.#services.clock.now());
    if (nextMs !== null) this.#services.scheduler.start(this.#onTick, nextMs, this.#room.meter);
  }

  readonly #onTick: Tick = (dueAt) =>
    this.#room.guard(() => {
      const nextMs = this.#tick(dueAt);
      if (this.#match?.phase === "playing") this.#room.played(this.#match);
      return nextMs;
    });

  /** Returns the time until the next tick, or `null` if none follows. */
  #tick(dueAt: number): number | null {
    const match = this.#match;
    const encoder = this.#encoder;
    const tick = this.tick + 1;
    match?.advance({
      tick,
      changedPlayers: this.#playersChanged ? this.#members.players : null,
      pause: this.#room.shouldPause(),
      hurry: this.#services.clock.now() - dueAt > LIMITS.hurryAfterMs,
    });
    this.#playersChanged = false;

    const phaseChanged = this.phase !== encoder.scene.phase;
    if (phaseChanged && this.phase === "results") this.#end();
    encoder.advance(this.#scene(tick, dueAt));
    if (phaseChanged) this.#room.phaseChanged();
    for (const { id, client } of this.#members.all) client?.show(encoder, match?.lastStampOf(id) ?? null);
    match?.planAhead(this.#services.think);
    return match && isTicking(match.phase) ? match.game.tickMs : null;
  }

  #scene(tick: number, time: number): Scene {
    const { game = null, startTick = 0, badges = new Map() } = this.#match ?? {};
    const settings = game?.settings ?? this.#room.settings();
    return {
      tick,
      time,
      phase: this.phase,
      startTick,
      settings,
      game,
      badges: this.#room.showBadges(badges),
    };
  }
}
