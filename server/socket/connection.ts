import type { Cancel, Clock } from "../../shared/clock.ts";
import {
  type ClientMessage,
  type MessageOf,
  parseClientMessage,
} from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, isTicking } from "../../shared/protocol/constants.ts";
import { Refusal, type RefusalCode } from "../../shared/refusal.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import type { NoteRefusal } from "../monitoring/refusals.ts";
import { runCommand } from "../rooms/commands.ts";
import type { Feed } from "../rooms/feed.ts";
import { LIMITS } from "../rooms/limits.ts";
import type { Client, Member } from "../rooms/member.ts";
import { Ring } from "../rooms/ring.ts";
import type { Room } from "../rooms/room.ts";
import { TokenBucket } from "../rooms/token-bucket.ts";
import type { Account } from "../rooms/workload.ts";
import { Heartbeat } from "./heartbeat.ts";
import { Outbox } from "./outbox.ts";
import type { Wire } from "./wire.ts";

/** Refusals after which the socket is of no use. */
const FATAL: Partial<Record<RefusalCode, number>> = {
  "bad-protocol": CLOSE_CODES.badProtocol,
  "room-not-found": CLOSE_CODES.roomNotFound,
  "room-locked": CLOSE_CODES.notAdmitted,
  "room-full": CLOSE_CODES.notAdmitted,
  "room-moved": CLOSE_CODES.roomMoved,
  "server-full": CLOSE_CODES.tryLater,
  unavailable: CLOSE_CODES.tryLater,
};

interface Extras {
  noteRefusal?: NoteRefusal;
  account?: Account | null;
}

/** One socket's life: checks what comes in, and stands for the socket in its room. */
export class Connection implements Client {
  // What each tick and each turn reads comes first, to share a line of the processor's cache.
  readonly #outbox: Outbox;
  /** In whole milliseconds, which V8 keeps inside the object. */
  #heardAt = 0;
  #open = true;
  #silent = false;
  #seat: { room: Room; member: Member } | null = null;
  readonly #clock: Clock;
  readonly #allowance = new TokenBucket(LIMITS.messages);
  readonly #arrivals = new Ring<[direction: Direction, tick: number | null, time: number]>(LIMITS.arrivals);

  readonly account: Account | null;
  deltaFormat: number | null = null;
  readonly #wire: Wire;
  readonly #findRoom: () => Room;
  readonly #noteRefusal: NoteRefusal | undefined;
  readonly #heartbeat: Heartbeat;
  readonly #cancelJoinTimeout: Cancel;
  #hidden = false;
  /** Silence from a client that does not means nothing. */
  #probes = false;
  #cancelSilenceCheck: Cancel | null = null;

  constructor(wire: Wire, clock: Clock, findRoom: () => Room, { noteRefusal, account = null }: Extras = {}) {
    this.account = account;
    this.#wire = wire;
    this.#clock = clock;
    this.#findRoom = findRoom;
    this.#noteRefusal = noteRefusal;
    this.#outbox = new Outbox(wire, clock, account);
    this.#heartbeat = new Heartbeat(wire, clock, (unresponsive) => {
      this.#outbox.isUnresponsive = unresponsive;
    });
    this.#cancelJoinTimeout = clock.after(LIMITS.joinMs, () =>
      this.close(CLOSE_CODES.joinTimeout, "no join in time"),
    );
  }

  /** `text` is `null` for a binary message. */
  receive(text: string | null): void {
    if (!this.spend(1 + Math.floor((text?.length ?? 0) / 1024))) return;
    this.#heardAt = Math.round(this.#clock.now());
    if (this.#silent) {
      this.#setPresence(this.#hidden, false);
      this.#watchSilence();
    }
    try {
      if (text === null) throw new Refusal("bad-message", "Send JSON as text, not binary.");
      this.#handle(parseClientMessage(text));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(error);
      const closeCode = FATAL[error.code];
      if (closeCode && !this.#seat) this.close(closeCode, error.code);
      else if (this.account?.refusals.take(this.#clock.now()) === false)
        this.close(CLOSE_CODES.flood, "too many bad messages");
    }
  }

  /** Counts something that the client sent against its rate. Returns whether to go on with it. */
  spend(cost: number): boolean {
    if (!this.#open) return false;
    if (this.#allowance.take(this.#clock.now(), cost)) return true;
    this.#refuse(new Refusal("too-fast", `More than ${LIMITS.messages.perSecond} messages a second.`));
    this.close(CLOSE_CODES.flood, "too many messages");
    return false;
  }

  receivePong(): void {
    this.#heartbeat.answered();
    this.#catchUp();
  }

  /** The socket has closed, for whatever reason. */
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

  show(feed: Feed, ackedStamp: number | null): void {
    const { time, phase, settings } = feed.scene;
    this.#outbox.show(feed, ackedStamp);
    // While ticks come, they stand in for a timer until the last one before the time is up.
    if (!isTicking(phase) || time + settings.tickMs >= this.#heardAt + LIMITS.silenceMs) this.#watchSilence();
  }

  close(code: number, reason: string): void {
    this.ended();
    this.#wire.close(code, reason);
  }

  #refuse({ code, message }: Refusal): void {
    this.#noteRefusal?.({ code, message });
    this.#outbox.sendMessage({ type: "error", code, message });
  }

  #handle(message: ClientMessage): void {
    if (message.type === "join") {
      this.#join(message);
    } else if (!this.#seat) {
      throw new Refusal("not-joined", `Send "join" before "${message.type}".`);
    } else if (message.type === "probe") {
      this.#probe(this.#seat.room, message);
    } else if (message.type === "resync") {
      this.#outbox.resync();
      this.#catchUp();
    } else if (message.type === "away") {
      this.#setPresence(message.away, false);
    } else if (message.type === "arrivals") {
      const turns = this.#arrivals.list().map(([direction, tick, time]) => ({ direction, tick, time }));
      this.#outbox.sendMessage({ type: "arrivals", turns });
    } else {
      if (message.type === "turn") this.#arrivals.add(message.direction, message.tick ?? null, this.#heardAt);
      runCommand(this.#seat.room, this.#seat.member, message);
    }
  }

  #join(request: MessageOf<"join">): void {
    if (this.#seat)
      throw new Refusal("already-joined", "This socket has joined already. Open another for another snake.");
    const room = this.#findRoom();
    this.#outbox.wantsDeltas = request.stream === "deltas";
    this.deltaFormat = this.#outbox.wantsDeltas ? (request.deltaFormat ?? 1) : null;
    const member = room.guard(() => room.join(this, request));
    this.#cancelJoinTimeout();
    if (member) this.#seat = { room, member };
    else this.close(CLOSE_CODES.roomFailed, "room failed");
  }

  #probe(room: Room, { id, tick }: MessageOf<"probe">): void {
    const { game, settings } = room.feed.scene;
    const report =
      tick === undefined ? null : this.#outbox.noteReceived(tick, game?.tickMs ?? settings.tickMs);
    if (report === "current") this.#heartbeat.excuse();
    this.#outbox.answerProbe(id, room.ticking);
    this.#probes = true;
    this.#catchUp();
  }

  /** A client that skipped a room's last tick would otherwise wait for one that never comes. */
  #catchUp(): void {
    if (this.#seat && !this.#seat.room.ticking)
      this.show(this.#seat.room.feed, this.#seat.member.turns.lastStamp);
  }

  /** A cut link closes nothing for many seconds, and by then the snake is dead. */
  #watchSilence(): void {
    if (!this.#probes || this.#silent || this.#cancelSilenceCheck) return;
    const heardAt = this.#heardAt;
    const silentAt = heardAt + LIMITS.silenceMs;
    this.#cancelSilenceCheck = this.#clock.after(silentAt - this.#clock.now(), () => {
      const now = this.#clock.now();
      this.#cancelSilenceCheck = null;
      // After a stall of the server's own, what the client sent is still waiting to be read.
      if (now - silentAt > LIMITS.stallMs) this.#heardAt = Math.round(now);
      if (this.#heardAt === heardAt) this.#setPresence(this.#hidden, true);
      else if (!this.#seat?.room.ticking) this.#watchSilence();
    });
  }

  #setPresence(hidden: boolean, silent: boolean): void {
    this.#hidden = hidden;
    this.#silent = silent;
    if (this.#seat) runCommand(this.#seat.room, this.#seat.member, { type: "away", away: hidden || silent });
  }
}
