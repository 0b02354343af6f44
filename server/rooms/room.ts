import type { Cancel, Clock } from "../../shared/clock.ts";
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, type Phase, SEAT_HOLD_MS } from "../../shared/protocol/constants.ts";
import type { RoomInfo, ServerMessage, Standing } from "../../shared/protocol/server-messages.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { Refusal } from "../../shared/refusal.ts";
import { TurnSchedule } from "../../shared/rules/turn-schedule.ts";
import { Feed } from "./feed.ts";
import { findIdlers } from "./idling.ts";
import { LIMITS } from "./limits.ts";
import { Match, type Think } from "./match.ts";
import { type Client, isAway, type Member, tell } from "./member.ts";
import { ReadyCheck } from "./ready-check.ts";
import type { Scheduler, Tick } from "./scheduler.ts";
import { Seats } from "./seats.ts";
import { matchesToken, newToken } from "./secrets.ts";
import type { Setup } from "./setup.ts";
import { addToStandings } from "./standings.ts";

export interface RoomServices {
  clock: Clock;
  scheduler: Scheduler;
  think: Think;
  newSeed(): number;
  logError(details: object, message: string): void;
}

/** Sequences a room's parts: seats, match, feed and timers. Whatever changes one of them calls `settle`. */
export class Room {
  readonly code: string;
  readonly hostToken = newToken();
  readonly seats = new Seats(
    () => this.setup.settings,
    () => this.match?.cast.botLooks ?? [],
  );
  readonly feed: Feed;
  readonly clock: Clock;
  setup: Setup;
  match: Match | null = null;
  /** The only player asked for a pause. */
  pauseAsked = false;

  readonly #services: RoomServices;
  readonly #onClosed: () => void;
  readonly #readyCheck: ReadyCheck;
  #standings: Standing[] = [];
  #closed = false;
  #playersChanged = false;
  #announced = "";
  #cancelExpiry: Cancel | null = null;

  constructor(code: string, setup: Setup, services: RoomServices, onClosed: () => void) {
    this.code = code;
    this.setup = setup;
    this.clock = services.clock;
    this.#services = services;
    this.#onClosed = onClosed;
    this.#readyCheck = new ReadyCheck(this.clock, () => this.update(() => this.start()));
    this.feed = new Feed(this.#scene(0, this.clock.now()));
    this.#settle();
  }

  get phase(): Phase {
    return this.match?.phase ?? "lobby";
  }

  get inMatch(): boolean {
    return this.phase !== "lobby" && this.phase !== "results";
  }

  get ticking(): boolean {
    return this.phase === "countdown" || this.phase === "playing";
  }

  describe(): RoomInfo {
    return {
      code: this.code,
      url: `/r/${this.code}`,
      socketUrl: `/api/rooms/${this.code}/socket`,
      ...this.setup,
      phase: this.phase,
      players: this.seats.describe("player"),
      spectators: this.seats.describe("spectator"),
      standings: this.#standings,
      startsInMs: this.#readyCheck.startsInMs,
      lastMatch: null,
      chat: true,
    };
  }

  /** Runs any work for this room. A refusal is the caller's to report; any other exception ends this room alone. */
  guard<T>(work: () => T): T | null {
    try {
      return this.#closed ? null : work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const { seed, inputs } = this.match ?? {};
      this.#services.logError(
        { err: error, room: this.code, settings: this.setup.settings, seed, inputs },
        "room failed",
      );
      this.broadcast({
        type: "error",
        code: "room-failed",
        message: "This room hit a fault and has closed.",
      });
      this.close(CLOSE_CODES.roomFailed, "room failed");
      return null;
    }
  }

  /** Makes a change, then lets everything that depends on it follow. */
  update(change: () => void): void {
    this.guard(() => {
      change();
      this.#settle();
    });
  }

  join(client: Client, request: MessageOf<"join">): Member {
    const isHost = matchesToken(this.hostToken, request.hostToken);
    const returning = this.seats.withToken(request.token);
    if (this.setup.locked && !returning && !isHost)
      throw new Refusal("room-locked", "The host has locked this room.");
    const hadPlayers = this.seats.players.length > 0;
    const member = returning ?? this.seats.add(request);

    const replaced = member.client;
    Object.assign(member, { client, absent: false, idleMs: 0, turns: new TurnSchedule() });
    member.showedHostToken ||= isHost;
    replaced?.close(CLOSE_CODES.replaced, "another socket took this seat");
    this.seats.arrange();
    tell(member, {
      type: "welcome",
      playerId: member.id,
      token: member.token,
      role: member.role,
      room: this.describe(),
    });

    if (!hadPlayers && member.role === "player" && this.setup.settings.autoStart) this.start();
    this.#settle();
    client.show(this.feed, null);
    return member;
  }

  disconnect(member: Member, client: Client): void {
    if (member.client !== client) return;
    this.update(() => {
      member.client = null;
      // A hidden tab that then closes gets a whole hold.
      member.cancelHold?.();
      member.cancelHold = null;
    });
  }

  remove(member: Member, code: number, reason: string): void {
    const { client } = member;
    this.seats.remove(member);
    client?.close(code, reason);
  }

  start(): void {
    if (this.inMatch) return;
    if (this.seats.players.length + this.setup.settings.bots === 0) {
      throw new Refusal("not-allowed", "A match needs a player or a computer snake.");
    }
    this.#replaceMatch(new Match(this.setup.settings, this.#services.newSeed()));
  }

  returnToLobby(): void {
    this.#replaceMatch(null);
  }

  broadcast(message: ServerMessage): void {
    const json = JSON.stringify(message);
    for (const { client } of this.seats.members) client?.send(json);
  }

  close(code: number, reason: string): void {
    this.#closed = true;
    this.#services.scheduler.stop(this.#onTick);
    this.#cancelExpiry?.();
    this.#readyCheck.reset([]);
    for (const member of this.seats.members) this.remove(member, code, reason);
    this.#onClosed();
  }

  #replaceMatch(match: Match | null): void {
    this.match = match;
    this.pauseAsked = false;
    this.#readyCheck.reset(this.seats.members);
    for (const { turns } of this.seats.members) turns.clear();
    this.#services.scheduler.stop(this.#onTick);
    this.#playersChanged = true;
    this.#tickNow();
  }

  get #shouldPause(): boolean {
    const [player, rival] = this.seats.players;
    return (
      !this.seats.anyoneConnected || (player !== undefined && !rival && (this.pauseAsked || isAway(player)))
    );
  }

  #settle(): void {
    this.seats.arrange();
    this.#playersChanged = true;
    if (this.seats.players.length !== 1) this.pauseAsked = false;
    if (!this.inMatch && this.#readyCheck.count(this.seats.players)) this.start();
    if (this.phase === "paused" && !this.#shouldPause) this.#tickNow();
    for (const member of this.seats.members) this.#holdSeat(member);
    this.#expireIfEmpty();
    this.#announce();
  }

  /** A lone player's hidden tab keeps nobody waiting, so it keeps its seat for as long as it is connected. */
  #holdSeat(member: Member): void {
    const blocksSeat = member.absent && member.role === "player" && this.seats.players.length > 1;
    if (member.client !== null && !blocksSeat) {
      member.cancelHold?.();
      member.cancelHold = null;
      return;
    }
    const release = (): void => (member.client ? this.seats.bench(member, true) : this.seats.remove(member));
    member.cancelHold ??= this.clock.after(SEAT_HOLD_MS, () => this.update(release));
  }

  #expireIfEmpty(): void {
    if (this.seats.anyoneConnected) {
      this.#cancelExpiry?.();
      this.#cancelExpiry = null;
      return;
    }
    this.#cancelExpiry ??= this.clock.after(LIMITS.emptyRoomMs, () =>
      this.close(CLOSE_CODES.roomNotFound, "room closed"),
    );
    if (this.match && this.seats.members.length === 0) this.returnToLobby();
  }

  #announce(): void {
    const json = JSON.stringify({ type: "room", room: this.describe() } satisfies ServerMessage);
    if (json === this.#announced) return;
    this.#announced = json;
    for (const { client } of this.seats.members) client?.send(json);
  }

  #tickNow(): void {
    const nextMs = this.#tick(this.clock.now());
    if (nextMs !== null) this.#services.scheduler.start(this.#onTick, nextMs);
  }

  readonly #onTick: Tick = (dueAt) => this.guard(() => this.#tick(dueAt));

  #tick(dueAt: number): number | null {
    const { match, feed, seats } = this;
    const tick = feed.scene.tick + 1;
    match?.advance({
      tick,
      changedPlayers: this.#playersChanged ? seats.players : null,
      pause: this.#shouldPause,
      hurry: this.clock.now() - dueAt > LIMITS.hurryAfterMs,
    });
    this.#playersChanged = false;

    const phaseChanged = this.phase !== feed.scene.phase;
    if (phaseChanged && match?.phase === "results") this.#standings = addToStandings(this.#standings, match);
    feed.advance(this.#scene(tick, dueAt));
    // The room goes first: its settings explain the snapshot.
    if (phaseChanged) this.#announce();
    for (const { client, turns } of seats.members) client?.show(feed, turns.lastStamp);
    match?.planAhead(tick, this.#services.think);

    if (match?.phase === "playing") {
      const idlers = findIdlers(match, seats.members.length === 1);
      for (const idler of idlers) this.update(() => seats.bench(idler, false));
    }
    return match && this.ticking ? match.game.tickMs : null;
  }

  #scene(tick: number, time: number): Scene {
    const { match, phase } = this;
    const { game = null, startTick = 0 } = match ?? {};
    return {
      tick,
      time,
      phase,
      startTick,
      settings: this.setup.settings,
      game,
      badges: match?.cast.badges ?? new Map(),
    };
  }
}
