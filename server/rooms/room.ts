import type { Cancel, Clock } from "../../shared/clock.ts";
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, isTicking, type Phase } from "../../shared/protocol/constants.ts";
import type { RoomInfo, ServerMessage } from "../../shared/protocol/server-messages.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { Refusal } from "../../shared/refusal.ts";
import { RULES_VERSION } from "../../shared/replay/versions.ts";
import { Bulletin } from "./bulletin.ts";
import { Feed } from "./feed.ts";
import { findIdlers } from "./idling.ts";
import { LIMITS } from "./limits.ts";
import { Match } from "./match.ts";
import { type Client, isAway, type Member, tell } from "./member.ts";
import { ReadyCheck } from "./ready-check.ts";
import { sumUp } from "./results.ts";
import type { Reopening, RoomState, SavedRoom } from "./saved.ts";
import type { Tick } from "./scheduler.ts";
import { Seats } from "./seats.ts";
import type { RoomServices } from "./services.ts";
import type { Setup } from "./setup.ts";
import { Standings } from "./standings.ts";
import { Waiting } from "./waiting.ts";

/** What a room has to do with the other rooms. */
interface Neighbours {
  closed(): void;
  takesSpectator(): boolean;
}

/** Sequences a room's parts: seats, match, feed and timers. Whatever changes one of them calls `settle`. */
export class Room {
  readonly code: string;
  readonly seats: Seats;
  readonly feed: Feed;
  readonly clock: Clock;
  readonly services: RoomServices;
  setup: Setup;
  match: Match | null = null;
  lastMatch: RoomInfo["lastMatch"];
  /** The only player asked for a pause. */
  pauseAsked: boolean;

  readonly #neighbours: Neighbours;
  readonly #readyCheck: ReadyCheck;
  readonly #standings: Standings;
  readonly #waiting: Waiting;
  readonly #bulletin: Bulletin;
  #releaseWork: Cancel | null = null;
  #closed = false;
  #playersChanged = true;

  constructor({ room, running }: Reopening, services: RoomServices, neighbours: Neighbours) {
    const { code, name, listed, locked, preset, settings, standings, lastMatch } = room.info;
    this.code = code;
    this.setup = { name, listed, locked, preset, settings };
    this.lastMatch = lastMatch?.saved ? lastMatch : null;
    this.pauseAsked = room.pauseAsked;
    this.clock = services.clock;
    this.services = services;
    this.#neighbours = neighbours;
    this.seats = new Seats(
      room,
      () => this.setup.settings,
      () => this.match?.cast.botLooks ?? [],
    );
    this.#bulletin = new Bulletin(this, (json) => {
      this.#send(json);
      services.keeper.changed(this);
    });
    this.#standings = new Standings(standings, room.identities);
    this.#readyCheck = new ReadyCheck(this.clock, () => this.update(() => this.start()));
    const present = this.seats.players.filter(({ id }) =>
      room.info.players.some((was) => was.id === id && !was.away),
    );
    this.#waiting = new Waiting(this, running ? present : []);
    this.feed = new Feed(this.#scene(Math.max(room.tick, running?.match.tick ?? 0), this.clock.now()));
    if (running) {
      this.match = Match.resume(settings, running.match, running.log);
      this.#tickNow();
      this.#releaseWork = services.workload.reserve(settings, null);
    }
    this.#settle();
  }

  get phase(): Phase {
    return this.match?.phase ?? "lobby";
  }

  get inMatch(): boolean {
    return this.phase !== "lobby" && this.phase !== "results";
  }

  get ticking(): boolean {
    return isTicking(this.phase);
  }

  describe(): RoomInfo {
    const { links, chat } = this.services;
    return { ...this.#state(), ...links(this.code), startsInMs: this.#readyCheck.startsInMs, chat };
  }

  save(): SavedRoom {
    const { identities } = this.#standings;
    return {
      info: this.#state(),
      rules: RULES_VERSION,
      ...this.seats.save(),
      identities,
      tick: this.feed.scene.tick,
      pauseAsked: this.pauseAsked,
    };
  }

  /** Runs any work for this room. A refusal is the caller's to report; any other exception ends this room alone. */
  guard<T>(work: () => T): T | null {
    try {
      return this.#closed ? null : work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const { seed, inputs } = this.match ?? {};
      this.services.logError(
        { err: error, room: this.code, settings: this.setup.settings, seed, inputs },
        "room failed",
      );
      this.broadcast({
        type: "error",
        code: "room-failed",
        message: "This room hit a fault and has closed.",
      });
      // Its link must not reopen the same fault.
      this.match = null;
      this.close(CLOSE_CODES.roomFailed, "room failed");
      this.seats.members = [];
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
    const { seats } = this;
    const hadPlayers = seats.players.length > 0;
    const { member, token, isNew } = seats.admit(
      client,
      request,
      this.setup.locked,
      this.#neighbours.takesSpectator,
    );
    if (isNew) this.#standings.welcome(member, seats.members);
    tell(member, { type: "welcome", playerId: member.id, token, role: member.role, room: this.describe() });

    if (!hadPlayers && member.role === "player" && this.setup.settings.autoStart) this.start();
    this.#settle();
    client.show(this.feed, null);
    return member;
  }

  disconnect(member: Member, client: Client): void {
    if (member.client === client) this.update(() => this.seats.disconnect(member));
  }

  remove(member: Member, code: number, reason: string): void {
    const { client } = member;
    this.seats.remove(member);
    client?.close(code, reason);
  }

  start(): void {
    if (this.inMatch) return;
    const { settings } = this.setup;
    const { workload, newSeed } = this.services;
    if (this.seats.players.length + settings.bots === 0)
      throw new Refusal("not-allowed", "A match needs a player or a computer snake.");
    const account = this.seats.members.find((member) => this.seats.isHost(member))?.client?.account ?? null;
    const objection = workload.objection(settings, account);
    if (objection) {
      // A timer or a newcomer may have started it, so there is no one sender to tell.
      this.broadcast({ type: "error", code: objection.code, message: objection.message });
      this.#readyCheck.reset(this.seats.members);
      return;
    }
    this.#releaseWork = workload.reserve(settings, account);
    this.#replaceMatch(Match.begin(settings, newSeed()));
  }

  returnToLobby(): void {
    if (this.match && this.inMatch) this.#endMatch(this.match);
    this.#replaceMatch(null);
  }

  broadcast(message: ServerMessage): void {
    this.#send(JSON.stringify(message));
  }

  /** Nobody is coming back, so nobody would be here to let the next visitor in. */
  forgetVisitors(): void {
    this.update(() => {
      for (const member of this.seats.members) this.seats.remove(member);
      this.setup = { ...this.setup, locked: false };
    });
  }

  sleep(): void {
    this.forgetVisitors();
    this.close(CLOSE_CODES.roomMoved, "room closed");
  }

  /** Stops the room as it stands, so that it can be saved and opened again. */
  close(code: number, reason: string): void {
    if (this.#closed) return;
    this.#closed = true;
    this.services.scheduler.stop(this.#onTick);
    this.#waiting.stop();
    this.#bulletin.stop();
    this.#releaseWork?.();
    this.#readyCheck.reset([]);
    for (const { client } of this.seats.members) client?.close(code, reason);
    this.#neighbours.closed();
    this.services.keeper.closed(this);
  }

  #state(): RoomState {
    return {
      code: this.code,
      ...this.setup,
      phase: this.phase,
      players: this.seats.describe("player"),
      spectators: this.seats.describe("spectator"),
      standings: this.#standings.rows,
      lastMatch: this.lastMatch,
    };
  }

  #endMatch(match: Match): void {
    this.#releaseWork?.();
    if (!match.hasPlayed) return;
    if (match.phase === "results") this.#standings.add(match);
    this.lastMatch = { id: match.id, saved: false };
    this.services.keeper.ended(this, sumUp(this.code, this.setup.preset, match));
  }

  #replaceMatch(match: Match | null): void {
    this.match = match;
    this.pauseAsked = false;
    this.#readyCheck.reset(this.seats.members);
    for (const { turns } of this.seats.members) turns.clear();
    this.services.scheduler.stop(this.#onTick);
    this.#playersChanged = true;
    this.#tickNow();
  }

  get #shouldPause(): boolean {
    if (!this.seats.anyoneConnected || this.#waiting.regrouping) return true;
    const alone = this.seats.onlyPlayer;
    return alone !== null && (this.pauseAsked || isAway(alone));
  }

  #settle(): void {
    this.seats.arrange();
    this.feed.suit(this.seats.members.map(({ client }) => client));
    this.#playersChanged = true;
    if (!this.seats.onlyPlayer) this.pauseAsked = false;
    this.#waiting.review();
    if (this.match && this.seats.members.length === 0) this.returnToLobby();
    if (!this.inMatch && this.#readyCheck.count(this.seats.players)) this.start();
    if (this.phase === "paused" && !this.#shouldPause) this.#tickNow();
    this.#bulletin.soon();
  }

  #send(json: string): void {
    for (const { client } of this.seats.members) client?.send(json);
  }

  #tickNow(): void {
    const nextMs = this.#tick(this.clock.now());
    if (nextMs !== null) this.services.scheduler.start(this.#onTick, nextMs);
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
    if (phaseChanged && match?.phase === "results") this.#endMatch(match);
    feed.advance(this.#scene(tick, dueAt));
    // The room goes first: its settings explain the snapshot.
    if (phaseChanged) this.#bulletin.now();
    for (const { client, turns } of seats.members) client?.show(feed, turns.lastStamp);
    match?.planAhead(tick, this.services.think);

    if (match?.phase === "playing") {
      const idlers = findIdlers(match, seats.members.length === 1);
      for (const idler of idlers) this.update(() => seats.bench(idler, false));
    }
    if (!match || !this.ticking) return null;
    this.services.keeper.ticked(this, dueAt + match.game.tickMs);
    return match.game.tickMs;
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
