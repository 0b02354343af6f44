import type { Cancel, Clock } from "../../shared/clock.ts";
import { HIDDEN_NAME } from "../../shared/friendly-names.ts";
import type { ClientMessage, MessageOf } from "../../shared/protocol/client-messages.ts";
import {
  DELTA_FORMAT,
  isTicking,
  PROBE_EVERY_MS,
  PROTOCOL_VERSION,
} from "../../shared/protocol/constants.ts";
import { DamagedFrame } from "../../shared/protocol/deltas/bytes.ts";
import { applyDelta, splitFrame } from "../../shared/protocol/deltas/decoder.ts";
import type { MemberInfo, RoomInfo, ServerMessage } from "../../shared/protocol/server-messages.ts";
import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import { grownTo } from "../../shared/rules/crowd.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import { moveMsOf } from "../../shared/rules/pace.ts";
import { createTerrain, type Terrain } from "../../shared/rules/terrain.ts";
import { ClockSync } from "./clock-sync.ts";
import type { ServerState } from "./forecast.ts";
import { isEnding, Link, type LinkStatus, type Network } from "./link.ts";
import { Predictor } from "./predictor.ts";
import { SentTurns } from "./sent-turns.ts";
import { type DrawnSnake, Timeline, type View } from "./view.ts";

export type Identity = Omit<
  MessageOf<"join">,
  "type" | "protocol" | "stream" | "deltaFormat" | "roomChanges" | "seen"
>;

/** A key that sent a turn. */
export interface KeyPress {
  direction: Direction;
  /** The moment that the player's own snake was showing, on the server's clock. */
  time: number;
  /** The tick that it was aimed at. */
  tick: number;
}

export type SessionEvent = ServerMessage | { type: "status" } | ({ type: "key" } & KeyPress);

export interface SessionOptions {
  network: Network;
  clock: Clock;
  random: () => number;
  identity: Identity;
  /** Off for a phone that steers a snake on another screen: its player aims by what that screen shows. */
  predict: boolean;
  onEvent: (event: SessionEvent) => void;
}

/** The first probes come quickly, so that the clock is known before the countdown ends. */
const FIRST_PROBES = { count: 8, everyMs: 120 };

/** A tick that is overdue, and still missing at a second look, means a cut. A poor link's stalls are shorter. */
const CUT = { overdueMs: 600, secondLookMs: 100 };

/** One seat in one room, across any number of sockets. */
export class Session {
  room: RoomInfo | null = null;
  /** The latest snapshot's board, which may have grown beyond the size in the room's settings. */
  terrain: Terrain | null = null;
  playerId: string | null = null;
  /** The length of the player's snake, or what it was when it died. */
  segments = 0;
  readonly #options: SessionOptions;
  readonly #link: Link;
  #identity: Identity;
  #timeline = new Timeline();
  #sync = new ClockSync();
  readonly #predictor = new Predictor();
  readonly #sentTurns = new SentTurns();
  #cancelProbe: Cancel | null = null;
  #cancelCutCheck: Cancel | null = null;
  #awaitingSnapshot = true;
  #hidden = false;
  #holdsBoost = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#identity = options.identity;
    this.#link = new Link({
      ...options,
      opened: () => this.#join(),
      received: (data) =>
        typeof data === "string" ? this.#receive(JSON.parse(data)) : this.#receiveFrame(data),
      statusChanged: () => this.#statusChanged(),
    });
  }

  get status(): LinkStatus {
    return this.#link.status;
  }

  /** What it would join with now. */
  get identity(): Identity {
    return this.#identity;
  }

  get hasEnded(): boolean {
    return isEnding(this.status);
  }

  get pingMs(): number | null {
    return this.#sync.pingMs;
  }

  get snapshot(): Snapshot | undefined {
    return this.#timeline.latest;
  }

  get snake(): SnakeSnapshot | undefined {
    return this.snapshot?.snakes.find(({ id }) => id === this.playerId);
  }

  get member(): MemberInfo | undefined {
    return [...(this.room?.players ?? []), ...(this.room?.spectators ?? [])].find(
      ({ id }) => id === this.playerId,
    );
  }

  get isPlayer(): boolean {
    return this.room?.players.some(({ id }) => id === this.playerId) ?? false;
  }

  get inMatch(): boolean {
    const phase = this.room?.phase;
    return phase === "countdown" || phase === "playing" || phase === "paused";
  }

  send(message: ClientMessage): void {
    if (this.status === "online") this.#link.send(JSON.stringify(message));
  }

  /** Where the player's snake will point once it has made every turn that was sent. */
  get heading(): Direction | null {
    return this.#options.predict ? this.#predictor.heading(this.aimTime()) : this.#sentTurns.heading;
  }

  /** Returns whether a turn was sent. */
  steer(direction: Direction): boolean {
    if (this.status !== "online" || !this.snake) return false;
    if (!this.#options.predict) {
      if (!this.snake.alive) return false;
      this.#sentTurns.add(direction);
      this.send({ type: "turn", direction });
      return true;
    }
    const time = this.aimTime();
    const turn = this.#predictor.aim(direction, time);
    if (!turn) return false;
    this.send({ type: "turn", ...turn });
    this.#options.onEvent({ type: "key", ...turn, time });
    return true;
  }

  /** Holds or releases the boost. Returns whether this game has one. */
  boost(on: boolean): boolean {
    const canBoost = !!this.room?.settings.boost && this.isPlayer;
    if (this.#holdsBoost !== (on && canBoost)) this.#sendBoost(on && canBoost);
    return canBoost;
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.boost(false);
    this.#hidden = hidden;
    this.send({ type: "away", away: hidden });
  }

  leave(): void {
    this.send({ type: "leave" });
    this.drop();
  }

  /** Closes the socket without giving up the seat, which the room then holds for a while. */
  drop(): void {
    this.#link.end("left");
  }

  aimTime(): number {
    return this.#sync.aimTime(this.#options.clock.now());
  }

  /** The player's own snake, ahead of the rest; `null` when it is drawn like any other. */
  ownSnake(): DrawnSnake | null {
    return this.#predictor.drawnAt(this.aimTime());
  }

  /** The board right now. `others` are further players at this screen, whose snakes are predicted too. */
  view(others: readonly Session[] = []): View | null {
    const time = this.#sync.confirmedTime(this.#options.clock.now());
    const view = this.#timeline.at(time);
    if (!view) return null;
    const locals = [this, ...others];
    const own = locals.flatMap((session) => session.ownSnake() ?? []);
    // Rivals are drawn from an older tick. A local snake that has just died is still alive there, and must not reappear.
    const gone = locals.flatMap(({ snake }) => (snake?.alive === false ? snake.id : []));
    const drawnApart = [...gone, ...own.map(({ snake }) => snake.id)];
    const rivals = view.snakes.filter(({ snake }) => !drawnApart.includes(snake.id));
    const { phase } = view.snapshot;
    const unseenMoves =
      phase === "playing" && own.length > 0
        ? Math.max(0, this.aimTime() - time) / moveMsOf(view.snapshot)
        : 0;
    return { ...view, snakes: [...rivals, ...own], unseenMoves };
  }

  #sendBoost(on: boolean): void {
    this.#holdsBoost = on;
    const tick = this.#predictor.aimBoost(on, this.aimTime());
    if (this.isPlayer) this.send({ type: "boost", on, tick });
  }

  #join(): void {
    this.#awaitingSnapshot = true;
    const join: ClientMessage = {
      type: "join",
      protocol: PROTOCOL_VERSION,
      stream: "deltas",
      deltaFormat: DELTA_FORMAT,
      roomChanges: true,
      seen: this.snapshot?.tick,
      ...this.#identity,
    };
    this.#link.send(JSON.stringify(join));
  }

  #statusChanged(): void {
    this.#cancelProbe?.();
    this.#cancelCutCheck?.();
    this.#predictor.update(null, 0);
    if (this.status === "online") {
      // Start afresh: a new socket may take another route, or reach another server with another clock.
      this.#sync = new ClockSync();
      this.#timeline = new Timeline();
      this.#probe();
      if (this.#hidden) this.setHidden(true);
    }
    this.#options.onEvent({ type: "status" });
  }

  #probe(): void {
    const { clock } = this.#options;
    this.send({ type: "probe", id: this.#sync.probe(clock.now()), tick: this.snapshot?.tick });
    this.#link.expectAnswer();
    const delayMs = this.#sync.probesSent < FIRST_PROBES.count ? FIRST_PROBES.everyMs : PROBE_EVERY_MS;
    this.#cancelProbe = clock.after(delayMs, () => this.#probe());
  }

  #receive(message: ServerMessage): void {
    if (message.type === "room-changes") {
      this.#receive({ type: "room", room: { ...(this.room as RoomInfo), ...message.changes } });
      return;
    }
    if (message.type === "welcome") {
      this.playerId = message.playerId;
      this.segments = message.length ?? this.segments;
      this.#identity = { ...this.#identity, token: message.token };
      this.#setRoom(message.room);
      this.#link.confirm();
    }
    if (message.type === "room") this.#setRoom(message.room);
    if (message.type === "snapshot") this.#addSnapshot(message);
    if (message.type === "ack") this.#predictor.acknowledge(message.tick);
    if (message.type === "pong") this.#sync.pong(message, this.#options.clock.now());
    this.#options.onEvent(message);
  }

  #receiveFrame(frame: Uint8Array): void {
    if (this.#awaitingSnapshot || !this.snapshot) return;
    try {
      const { notes, delta } = splitFrame(frame);
      const snapshot = applyDelta(this.snapshot, delta);
      if (notes.ackAge !== undefined) this.#receive({ type: "ack", tick: snapshot.tick - notes.ackAge });
      if (notes.pong) this.#receive({ type: "pong", ...notes.pong, time: snapshot.time - notes.pong.heldMs });
      this.#receive(snapshot);
    } catch (error) {
      if (!(error instanceof DamagedFrame)) throw error;
      this.#awaitingSnapshot = true;
      this.send({ type: "resync" });
    }
  }

  #setRoom(room: RoomInfo): void {
    if (JSON.stringify(room.settings) !== JSON.stringify(this.room?.settings))
      this.terrain = createTerrain(grownTo(room.settings, this.snapshot ?? room.settings));
    this.room = room;
    // Remember the name and role, to join with again if the seat is lost in a long cut.
    const { name: shown, waiting } = this.member ?? {};
    const name = shown === HIDDEN_NAME ? this.#identity.name : shown;
    this.#identity = { ...this.#identity, name, role: this.isPlayer || waiting ? "player" : "spectator" };
  }

  #addSnapshot(snapshot: Snapshot): void {
    // The first snapshot after a join or a resync is of an earlier tick, so it says nothing about delay.
    // Nor does a fast-forward, whose ticks may queue up on a slow device.
    if (!this.#awaitingSnapshot && !this.room?.fastForward)
      this.#sync.tickArrived(snapshot.time, this.#options.clock.now());
    this.#awaitingSnapshot = false;
    const before = this.snapshot;
    this.#timeline.add(snapshot);
    const { room, terrain } = this;
    if (room && (snapshot.width !== terrain?.width || snapshot.height !== terrain.height))
      this.terrain = createTerrain(grownTo(room.settings, snapshot));
    // The server lets go of the boost whenever play stops or the socket changes, though the key may still be down.
    const resumes = isTicking(snapshot.phase) && !(before && isTicking(before.phase));
    if (resumes && this.#holdsBoost) this.#sendBoost(true);
    if (this.snake?.alive) this.segments = this.snake.body.length;
    this.#sentTurns.update(snapshot, this.snake);
    this.#predictor.update(this.#stateToPredictFrom(snapshot), this.aimTime());
    this.#cancelCutCheck?.();
    if (isTicking(snapshot.phase) && room?.players.length === 1 && this.isPlayer)
      this.#watchForCut(snapshot.tickMs + CUT.overdueMs);
  }

  /** Someone who plays alone skips the ticks that a cut has held up, and asks to go back to the last that they saw. */
  #watchForCut(delayMs: number, hasLooked = false): void {
    const { clock } = this.#options;
    const dueAt = clock.now() + delayMs;
    this.#cancelCutCheck = clock.after(delayMs, () => {
      // If this device was held up itself, the ticks may be waiting to be read.
      if (!hasLooked || clock.now() - dueAt > CUT.secondLookMs)
        return this.#watchForCut(CUT.secondLookMs, true);
      this.#awaitingSnapshot = true;
      this.#predictor.update(null, 0);
      this.send({ type: "resync", seen: this.snapshot?.tick });
    });
  }

  #stateToPredictFrom(snapshot: Snapshot): ServerState | null {
    const { room, terrain, snake } = this;
    const moving = isTicking(snapshot.phase) && !snapshot.outcome;
    if (!this.#options.predict || !moving || !room || !terrain || !snake?.alive || this.#hidden) return null;
    return {
      settings: room.settings,
      terrain,
      snapshot,
      snake,
      bodyBefore: this.#timeline.bodyBefore(snake),
    };
  }
}
