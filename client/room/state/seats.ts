// Everyone who plays or watches at this screen, with a session each. All the room's other signals follow these.
import { batch, computed, signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import type { Clock } from "../../../shared/clock.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";
import { isEnding, type LinkStatus, type Network } from "../../session/link.ts";
import { type Identity, Session, type SessionEvent } from "../../session/session.ts";

/** `party` is the big screen of a party, and `controller` a phone that steers a snake on it. */
export type ScreenMode = "normal" | "party" | "controller";

export interface SeatsOptions {
  mode: ScreenMode;
  /** Who joins, at least one. */
  seats: Identity[];
  /** This browser's secrets. Each player is given the first that no other player here has. */
  secrets: readonly string[];
  network: Network;
  clock: Clock;
  /** Keeps what a reload needs to get the seats back. It is given `null` once they are gone. */
  saveSeats(seats: Identity[] | null): void;
}

type Listener = (event: SessionEvent, seat: Seat) => void;

/** One session, and what it knows as signals. */
export class Seat {
  readonly session: Session;
  /** What a reloaded page would join with. */
  saved: Identity;
  readonly id = signal<string | null>(null);
  readonly status = signal<LinkStatus>("connecting");
  readonly pingMs = signal<number | null>(null);
  readonly room = signal<RoomInfo | null>(null);
  readonly terrain = signal<Terrain | null>(null);
  readonly snapshot = signal<Snapshot | undefined>(undefined);

  readonly member = computed(() => (this.room.value ? this.session.member : undefined));
  readonly isPlayer = computed(() => !!this.room.value && this.session.isPlayer);
  readonly inMatch = computed(() => !!this.room.value && this.session.inMatch);
  readonly snake = computed(() => this.snapshot.value?.snakes.find(({ id }) => id === this.id.value));

  constructor(identity: Identity, { mode, network, clock }: SeatsOptions, listener: Listener) {
    this.saved = identity;
    this.session = new Session({
      network,
      clock,
      random: Math.random,
      identity: { ...identity, screen: mode === "party", controller: mode === "controller" },
      predict: mode !== "controller",
      onEvent: (event) =>
        batch(() => {
          this.#follow(event);
          listener(event, this);
        }),
    });
  }

  #follow({ type }: SessionEvent): void {
    const { playerId, status, pingMs, terrain, snapshot } = this.session;
    this.id.value = playerId;
    this.status.value = status;
    this.pingMs.value = pingMs;
    this.terrain.value = terrain;
    this.snapshot.value = snapshot;
    if (type === "room" || type === "status") this.publishRoom();
  }

  /**
   * Gives out a copy, so that the forms are redrawn even if the room is unchanged. After a change that was refused or
   * lost in a cut, that puts a clicked checkbox back to what the room really has.
   */
  publishRoom(): void {
    const { room } = this.session;
    this.room.value = room && { ...room };
  }
}

export class Seats {
  readonly mode: ScreenMode;
  /** In the order of their key sets. */
  readonly all = signal<Seat[]>([]);
  /** The first player. Whatever concerns the whole screen, such as chat, goes by this seat. */
  readonly main: Seat;

  readonly playing = computed(() => this.all.value.filter(({ isPlayer }) => isPlayer.value));
  /** Those who watch, and have not asked to play. A party's big screen never does. */
  readonly onlookers = computed(() =>
    this.all.value.filter(
      ({ isPlayer, member }) =>
        this.mode !== "party" && !isPlayer.value && member.value && !member.value.waiting,
    ),
  );
  readonly host = computed(() => this.all.value.find(({ member }) => member.value?.host));
  readonly ids = computed(() => this.all.value.flatMap(({ id }) => id.value ?? []));
  /** The id of the snake that the page calls "you". With several players here it is `null`, and names are used. */
  readonly you = computed(() => (this.all.value.length === 1 ? this.main.id.value : null));
  /** Whether nobody here has a snake that is alive or coming back. */
  readonly isWatching = computed(() =>
    this.all.value.every(({ snake }) => !snake.value || snake.value.lives === 0),
  );
  /** Whether leaving now would give up a snake in a running match. */
  readonly hasStake = computed(() =>
    this.playing.value.some(({ inMatch, status }) => inMatch.value && !isEnding(status.value)),
  );
  /** While the tab is hidden, the server has computer snakes stand in for its players. */
  readonly isHidden = signal(false);

  readonly #options: SeatsOptions;
  readonly #listeners: Listener[] = [];
  #areHeld = false;

  constructor(options: SeatsOptions) {
    this.#options = options;
    this.mode = options.mode;
    this.main = options.seats.map((identity) => this.add(identity))[0] as Seat;
  }

  /** Hands over every seat's events for as long as the visit lasts. The seat's signals are up to date by then. */
  readonly onEvent = (listener: Listener): void => {
    this.#listeners.push(listener);
  };

  /** Joins the room as one more player. */
  add(newcomer: Identity): Seat {
    const taken = this.all.value.map(({ saved }) => saved.secret);
    const secret = this.#options.secrets.find((each) => !taken.includes(each));
    const seat = new Seat({ secret, ...newcomer }, this.#options, this.#handle);
    seat.session.setHidden(this.isHidden.value);
    this.all.value = [...this.all.value, seat];
    return seat;
  }

  setHidden(hidden: boolean): void {
    this.isHidden.value = hidden;
    for (const { session } of this.all.value) session.setHidden(hidden);
  }

  leave(): void {
    for (const { session } of this.all.value.toReversed()) session.leave();
  }

  /** Leaves, unless that would cost a snake. Then the room holds the seats, in case Back was pressed by mistake. */
  close(): void {
    this.#areHeld = this.hasStake.value;
    if (this.#areHeld) for (const { session } of this.all.value) session.drop();
    else if (!this.main.session.hasEnded) this.leave();
  }

  readonly #handle: Listener = (event, seat) => {
    for (const listener of this.#listeners) listener(event, seat);
    if (this.#areHeld) return;
    if (event.type === "error") this.main.publishRoom();
    if (event.type === "status") this.#statusChanged(seat);
    if (event.type === "welcome" || event.type === "room") this.#noteIdentity(event, seat);
  };

  /** The others at this screen go when the first player does. */
  #statusChanged(seat: Seat): void {
    if (!seat.session.hasEnded) return;
    if (seat === this.main) for (const { session } of this.all.value.slice(1)) session.leave();
    else this.all.value = this.all.value.filter((other) => other !== seat);
    this.#save();
  }

  #noteIdentity(event: SessionEvent, seat: Seat): void {
    const { token, name, role } = seat.session.identity;
    const before = seat.saved;
    seat.saved = { ...before, token, name, role };
    if (event.type === "welcome" || !dequal(before, seat.saved)) this.#save();
  }

  #save(): void {
    this.#options.saveSeats(this.main.session.hasEnded ? null : this.all.value.map(({ saved }) => saved));
  }
}
