import type { Cancel, Clock } from "../../shared/clock.ts";
import {
  type ClientMessage,
  type MessageOf,
  parseClientMessage,
} from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, isTicking } from "../../shared/protocol/constants.ts";
import { Refusal, type RefusalCode } from "../../shared/refusal.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import { msg } from "../../shared/words.ts";
import { Ring } from "../lib/ring.ts";
import { TokenBucket } from "../lib/token-bucket.ts";
import { LIMITS } from "../limits.ts";
import type { NoteRefusal } from "../monitoring/refusals.ts";
import type { Identity } from "../players/identity.ts";
import type { JoinableRoom } from "../rooms/interfaces.ts";
import type { EncodedTick } from "../rooms/match/tick-encoder.ts";
import type { Client, Member, Source } from "../rooms/members/member.ts";
import type { AddressBudget, Workload } from "../workload/workload.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { Wire } from "./outbox.ts";
import { Outbox } from "./outbox.ts";

/** The refusals of a `join` after which the socket is of no use, and the code that it is closed with. */
const FATAL: Partial<Record<RefusalCode, number>> = {
  "bad-protocol": CLOSE_CODES.badProtocol,
  "room-not-found": CLOSE_CODES.roomNotFound,
  "room-locked": CLOSE_CODES.notAdmitted,
  "room-full": CLOSE_CODES.notAdmitted,
  kicked: CLOSE_CODES.kicked,
  banned: CLOSE_CODES.kicked,
  "room-moved": CLOSE_CODES.roomMoved,
  "server-full": CLOSE_CODES.tryLater,
  unavailable: CLOSE_CODES.tryLater,
};

/** What a running game needs is taken even from an address that has used up its work. */
function isEssential(message: ClientMessage): boolean {
  if (message.type === "away") return !message.away;
  return ["turn", "boost", "probe", "resync", "join", "leave", "pause"].includes(message.type);
}

export interface ConnectionOptions {
  workload: Workload;
  source: Source;
  /** Whose a secret is. It may reject with a `Refusal`. */
  identify(secret: string): Identity | Promise<Identity>;
  /** Takes an exception that comes after `receive` has returned. */
  onFault?(error: unknown): void;
  noteRefusal?: NoteRefusal;
  budget?: AddressBudget | null;
  /** How long a client that sends probes may be silent before it counts as away. */
  silenceMs?: number;
}

/** One socket's life: checks what comes in, and stands for the socket in its room. */
export class Connection implements Client {
  readonly budget: AddressBudget | null;
  readonly source: Source;
  player: string | null = null;
  device: string | null = null;
  readonly #identify: ConnectionOptions["identify"];
  readonly #onFault: ConnectionOptions["onFault"];
  readonly #workload: Workload;
  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #findRoom: () => JoinableRoom;
  readonly #noteRefusal: NoteRefusal | undefined;
  readonly #silenceMs: number;
  readonly #outbox: Outbox;
  readonly #heartbeat: Heartbeat;
  readonly #cancelJoinTimeout: Cancel;
  readonly #allowance = new TokenBucket(LIMITS.messages);
  readonly #arrivals = new Ring<[direction: Direction, tick: number | null, time: number]>(LIMITS.arrivals);
  #seat: { room: JoinableRoom; member: Member } | null = null;
  /** What has come since a `join` that waits to learn who it is. The rate limit and the time to join bound it. */
  #waiting: (string | null)[] | null = null;
  /** The last tick that the room showed, which a slow client may have skipped. */
  #latest: EncodedTick | null = null;
  #ackedStamp: number | null = null;
  /** The tick that was sent before `askReceipt` pinged. */
  #pingedTick: number | null = null;
  #takesRoomChanges = false;
  #open = true;
  #heardAt = 0;
  #hidden = false;
  #silent = false;
  /** Whether this client sends probes. Only then does its silence mean that it is away. */
  #probes = false;
  #cancelSilenceCheck: Cancel | null = null;

  constructor(wire: Wire, clock: Clock, findRoom: () => JoinableRoom, options: ConnectionOptions) {
    this.budget = options.budget ?? null;
    this.source = options.source;
    this.#workload = options.workload;
    this.#identify = options.identify;
    this.#onFault = options.onFault;
    this.#wire = wire;
    this.#clock = clock;
    this.#findRoom = findRoom;
    this.#noteRefusal = options.noteRefusal;
    this.#silenceMs = options.silenceMs ?? LIMITS.silenceMs;
    this.#outbox = new Outbox(wire, clock, options.workload, this.budget);
    this.#heartbeat = new Heartbeat(wire, clock);
    this.#cancelJoinTimeout = clock.after(LIMITS.joinMs, () =>
      this.close(CLOSE_CODES.joinTimeout, "no join in time"),
    );
  }

  get takesRoomChanges(): boolean {
    return this.#takesRoomChanges;
  }

  get seemsCut(): boolean {
    return (this.#silent && !this.#hidden) || this.#heartbeat.unresponsive;
  }

  /** `text` is `null` for a binary message. */
  receive(text: string | null): void {
    if (!this.spend(1 + Math.floor((text?.length ?? 0) / 1024))) return;
    this.#heardAt = Math.round(this.#clock.now());
    if (this.#silent) {
      this.#setPresence(this.#hidden, false);
      this.#watchSilence();
    }
    this.#read(text);
  }

  /** Counts something that the client sent against its rate. Returns whether to go on with it. */
  spend(cost: number): boolean {
    if (!this.#open) return false;
    if (this.#allowance.take(this.#clock.now(), cost)) return true;
    this.#refuse(
      new Refusal("too-fast", msg("More than {count} messages a second."), {
        count: LIMITS.messages.perSecond,
      }),
    );
    this.close(CLOSE_CODES.flood, "too many messages");
    return false;
  }

  receivePong(): void {
    if (this.#heartbeat.answered() && this.#pingedTick !== null) this.#noteReceived(this.#pingedTick);
    this.#catchUp();
  }

  /** Call when the socket has closed, for whatever reason. */
  ended(): void {
    this.#open = false;
    this.#heartbeat.stop();
    this.#cancelJoinTimeout();
    this.#cancelSilenceCheck?.();
    const seat = this.#seat;
    this.#seat = null;
    seat?.room.disconnect(seat.member, this);
  }

  send(json: string): void {
    this.#outbox.send(json);
  }

  show(latest: EncodedTick, ackedStamp: number | null): void {
    const { time, phase, settings } = latest.scene;
    this.#latest = latest;
    this.#ackedStamp = ackedStamp;
    this.#outbox.show(latest, ackedStamp, this.#heartbeat.unresponsive);
    // While ticks come, a timer is needed only when the silence would run out before the next one.
    if (!isTicking(phase) || time + settings.tickMs >= this.#heardAt + this.#silenceMs) this.#watchSilence();
  }

  askReceipt(): void {
    this.#pingedTick = this.#outbox.sentTick;
    this.#heartbeat.ping();
  }

  close(code: number, reason: string): void {
    this.ended();
    this.#wire.close(code, reason);
  }

  get #ticksAreComing(): boolean {
    return this.#latest !== null && isTicking(this.#latest.scene.phase);
  }

  #refuse({ body }: Refusal): void {
    this.#noteRefusal?.(body);
    this.#outbox.sendMessage({ type: "error", ...body });
  }

  #read(text: string | null): void {
    if (this.#waiting) this.#waiting.push(text);
    else
      this.#attempt(() => {
        if (text === null) throw new Refusal("bad-message", "Send JSON as text, not binary.");
        this.#handle(parseClientMessage(text));
      });
  }

  #attempt(work: () => void): void {
    if (!this.#open) return;
    try {
      this.#workload.chargeAddress(this.budget, work);
    } catch (error) {
      this.#turnDown(error);
    }
  }

  #turnDown(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.#refuse(error);
    const closeCode = FATAL[error.code];
    if (closeCode && !this.#seat) this.close(closeCode, error.code);
    else if (this.budget?.refusals.take(this.#clock.now()) === false)
      this.close(CLOSE_CODES.flood, "too many bad messages");
  }

  #handle(message: ClientMessage): void {
    if (!isEssential(message)) this.#workload.requireCredit(this.budget);
    if (message.type === "join") {
      this.#join(message);
    } else if (!this.#seat) {
      throw new Refusal("not-joined", `Send "join" before "${message.type}".`);
    } else if (message.type === "probe") {
      this.#probe(message);
    } else if (message.type === "resync") {
      this.#outbox.resync();
      if (message.seen !== undefined) this.#seat.room.goBack(this.#seat.member, message.seen);
      this.#catchUp();
    } else if (message.type === "away") {
      this.#setPresence(message.away, false);
    } else if (message.type === "arrivals") {
      const turns = this.#arrivals.list().map(([direction, tick, time]) => ({ direction, tick, time }));
      this.#outbox.sendMessage({ type: "arrivals", turns });
    } else {
      if (message.type === "turn") this.#arrivals.add(message.direction, message.tick ?? null, this.#heardAt);
      this.#seat.room.handle(this.#seat.member, message);
    }
  }

  #join(request: MessageOf<"join">): void {
    if (this.#seat)
      throw new Refusal("already-joined", "This socket has joined already. Open another for another snake.");
    // A token that holds a seat says who this is, so coming back to one never waits for the database.
    const seated = this.#findRoom().playerWith(request.token ?? "");
    const identity = seated === null && request.secret ? this.#identify(request.secret) : null;
    if (identity instanceof Promise) this.#enterOnceKnown(request, identity).catch(this.#onFault);
    else this.#enter(request, identity?.player ?? seated, identity?.device ?? null);
  }

  async #enterOnceKnown(request: MessageOf<"join">, identity: Promise<Identity>): Promise<void> {
    const waiting: (string | null)[] = [];
    this.#waiting = waiting;
    await identity.then(
      ({ player, device }) => this.#attempt(() => this.#enter(request, player, device)),
      (error) => this.#turnDown(error),
    );
    this.#waiting = null;
    for (const text of waiting) this.#read(text);
  }

  #enter(request: MessageOf<"join">, player: string | null, device: string | null): void {
    const room = this.#findRoom();
    Object.assign(this, { player, device });
    this.#outbox.chooseStream(request);
    this.#takesRoomChanges = request.roomChanges ?? false;
    const member = room.join(this, request);
    this.#cancelJoinTimeout();
    if (member) this.#seat = { room, member };
    else this.close(CLOSE_CODES.roomFailed, "room failed");
    // If the welcome is lost, its client comes back with no token. By then this socket must be known to be cut.
    if (member && request.secret) this.#heartbeat.ping();
  }

  #probe({ id, tick }: MessageOf<"probe">): void {
    const { game, settings } = (this.#latest as EncodedTick).scene;
    const isCurrent = tick !== undefined && this.#outbox.noteReceived(tick, game?.tickMs ?? settings.tickMs);
    if (isCurrent) this.#heartbeat.skipNextPing();
    if (tick !== undefined) this.#noteReceived(tick);
    this.#outbox.answerProbe(id, this.#ticksAreComing);
    this.#probes = true;
    this.#catchUp();
  }

  #noteReceived(tick: number): void {
    const member = this.#seat?.member;
    if (member) member.receivedTick = Math.max(member.receivedTick ?? 0, tick);
  }

  /** Sends a stopped room's last tick to a client that skipped it, since no other is coming. */
  #catchUp(): void {
    if (this.#seat && this.#latest && !this.#ticksAreComing) this.show(this.#latest, this.#ackedStamp);
  }

  /** Marks the client as away if it stays silent. A cut link takes many seconds to close, too long for a snake. */
  #watchSilence(): void {
    if (!this.#probes || this.#silent || this.#cancelSilenceCheck) return;
    const heardAt = this.#heardAt;
    const silentAt = heardAt + this.#silenceMs;
    this.#cancelSilenceCheck = this.#clock.after(silentAt - this.#clock.now(), () => {
      const now = this.#clock.now();
      this.#cancelSilenceCheck = null;
      // After a stall of the server's own, what the client sent is still waiting to be read.
      if (now - silentAt > LIMITS.stallMs) this.#heardAt = Math.round(now);
      if (this.#heardAt === heardAt) this.#setPresence(this.#hidden, true);
      else if (!this.#ticksAreComing) this.#watchSilence();
    });
  }

  #setPresence(hidden: boolean, silent: boolean): void {
    this.#hidden = hidden;
    this.#silent = silent;
    this.#seat?.room.handle(this.#seat.member, { type: "away", away: hidden || silent });
  }
}
