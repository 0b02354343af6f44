import type { Clock } from "../../../shared/clock.ts";
import type { Role } from "../../../shared/protocol/client-messages.ts";
import type { Phase } from "../../../shared/protocol/constants.ts";
import type { MemberInfo, RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { LIMITS } from "../../limits.ts";
import type { Match } from "../match/match.ts";
import { type Client, createMember, disconnect, isPlayer, type Member, type SavedSeat } from "./member.ts";
import { type Mute, Mutes } from "./mutes.ts";
import { type Visitor, Visitors } from "./visitors.ts";

/** A device that holds one of a room's tokens, and the player that it was when it got it. */
export interface TokenHolder {
  player: string;
  device: string;
}

export interface SavedMembers {
  /** Empty once the host token is void. */
  hostHash: string;
  /** The identity of whoever made the room, if they showed a secret. */
  creator?: string;
  /** The device that was given the host token, or first showed it. */
  hostDevice?: TokenHolder;
  /** The identity of the acting host who locked the room. */
  lockedBy?: string;
  mutes?: Mute[];
  /** How many ids have been given out. */
  arrivals: number;
  /** In order of arrival. */
  seats: SavedSeat[];
  visitors?: Visitor[];
}

/** Which names this server gives. */
export interface Naming {
  /** Whether a person may have this name. */
  takes(name: string | undefined): boolean;
  /** The same generated name for an identity every time. */
  generatedFor(identity: string): string;
}

/** A room as the code in this folder sees it. */
export interface SeatedRoom {
  readonly services: { clock: Clock; names: Naming; wallTime(): number };
  readonly members: Members;
  readonly setup: Pick<RoomInfo, "settings" | "listed" | "locked" | "attended">;
  readonly history: { identities: Record<string, string>; idsOf(identity: string): string[] };
  readonly director: { expelled?(id: string): void };
  /** How many people may play at once. */
  readonly seats: number;
  readonly phase: Phase;
  readonly inMatch: boolean;
  /** The running or just finished match. */
  readonly match: Match | null;
  /** Whether the server as a whole has space for another spectator. */
  takesSpectator(): boolean;
  /** Makes a change, and then lets the seats, the timers, the match and the clients follow it. */
  update(change: () => void): void;
  start(): void;
  /** Stops the room as it stands, so that it can be saved and opened again. */
  close(code: number, reason: string): void;
}

/** Who is in a room, who has been, and who hosts. */
export class Members {
  readonly visitors: Visitors;
  readonly mutes: Mutes;
  hostHash: string;
  creator: string | undefined;
  hostDevice: TokenHolder | undefined;
  lockedBy: string | undefined;
  readonly #wallTime: () => number;
  #all: Member[];
  #arrivals: number;
  #queued: number;
  #hadScreen = false;

  constructor(
    saved: SavedMembers,
    { players, spectators, queue }: Pick<RoomInfo, "players" | "spectators" | "queue">,
    wallTime: () => number,
  ) {
    this.visitors = new Visitors(saved.visitors);
    this.mutes = new Mutes(saved.mutes);
    this.hostHash = saved.hostHash;
    this.creator = saved.creator;
    // Older releases knew a player by one device.
    const shown = [...saved.seats, ...this.visitors.save()].find(({ showedHostToken }) => showedHostToken);
    this.hostDevice = saved.hostDevice ?? (shown && { player: shown.identity, device: shown.identity });
    this.lockedBy = saved.lockedBy;
    this.#wallTime = wallTime;
    this.#arrivals = saved.arrivals;
    this.#queued = queue.length;
    this.#all = saved.seats.map((seat) => {
      const shown = [...players, ...spectators].find(({ id }) => id === seat.id) as MemberInfo;
      return createMember(
        seat,
        players.includes(shown) ? "player" : "spectator",
        shown,
        queue.indexOf(seat.id),
      );
    });
  }

  save(): SavedMembers {
    const seats = this.#all.map(({ id, tokenHash, identity, device, showedHostToken }) => {
      return { id, tokenHash, identity, device, showedHostToken };
    });
    const { hostHash, creator, hostDevice, lockedBy } = this;
    const lists = { seats, visitors: this.visitors.save(), mutes: this.mutes.save() };
    return { hostHash, creator, hostDevice, lockedBy, arrivals: this.#arrivals, ...lists };
  }

  /** In order of arrival. */
  get all(): readonly Member[] {
    return this.#all;
  }

  get players(): Member[] {
    return this.#all.filter(isPlayer);
  }

  get spectators(): Member[] {
    return this.#all.filter((member) => !isPlayer(member));
  }

  /** Those who wait for a seat, the next one first. */
  get queue(): Member[] {
    return this.#all.filter(({ waiting }) => waiting).sort((a, b) => a.queuedAt - b.queuedAt);
  }

  get clients(): Client[] {
    return this.#all.flatMap(({ client }) => client ?? []);
  }

  /** The room's player, if it has just one. */
  get onlyPlayer(): Member | null {
    const first = this.#all.find(isPlayer);
    return first && first === this.#all.findLast(isPlayer) ? first : null;
  }

  get anyoneConnected(): boolean {
    return this.#all.some(({ client }) => client !== null);
  }

  /** Whether a person hosts, or has only dropped out for a moment. */
  get personHosts(): boolean {
    return this.#all.some((member) => !member.bot && (member.showedHostToken || this.isHost(member)));
  }

  /** The creator, or else the player who has been present longest. */
  get host(): Member | undefined {
    const connected = this.#all.filter(({ client }) => client !== null);
    const players = connected.filter(isPlayer);
    // A program cannot use the lobby, so it hosts only where no person plays.
    return (
      connected.find(({ showedHostToken }) => showedHostToken) ??
      players.find(({ bot }) => !bot) ??
      players[0]
    );
  }

  isHost(member: Member): boolean {
    return (member.showedHostToken && member.client !== null) || member === this.host;
  }

  /** One for each of a person's tabs and devices. */
  seatsOf(identity: string): Member[] {
    return this.#all.filter((member) => member.identity === identity);
  }

  isCreator(identity: string): boolean {
    return this.creators.includes(identity);
  }

  /** Whether this member's powers as host would only be on loan, because the room is someone else's. */
  isGuest({ showedHostToken }: Member): boolean {
    return !showedHostToken && this.creators.length > 0;
  }

  /** Makes every seat of the creator's a host's, whichever of them showed the token. */
  recogniseCreator(): void {
    const creators = this.creators;
    for (const member of this.#all) member.showedHostToken ||= creators.includes(member.identity);
  }

  /** The creator stays host on their other devices, where they are known without the token. */
  voidHostToken(): void {
    this.hostHash = "";
  }

  /** The devices that hold this room's tokens. */
  get tokenHolders(): TokenHolder[] {
    const seats = this.#all.map(({ identity, device }) => ({ player: identity, device }));
    return this.hostDevice && this.hostHash ? [...seats, this.hostDevice] : seats;
  }

  keepsOut(identity: string, showsHostToken = false): boolean {
    return this.visitors.keepsOut(identity, this.#wallTime(), showsHostToken || this.isCreator(identity));
  }

  /** True once, when the acting host who locked the room has gone. */
  lockHasLapsed(): boolean {
    if (!this.lockedBy || this.seatsOf(this.lockedBy).length > 0) return false;
    if (this.isCreator(this.lockedBy)) return false;
    this.lockedBy = undefined;
    return true;
  }

  /** Gives all that is `from`'s to `to`. With `null`, it is forgotten, and the caller has freed their seats. */
  move(from: string, to: string | null): void {
    if (to === null && this.isCreator(from)) {
      this.voidHostToken();
      this.hostDevice = undefined;
    }
    if (this.creator === from) this.creator = to ?? undefined;
    this.visitors.move(from, to);
    this.mutes.move(from, to);
    if (to === null) return;
    if (this.lockedBy === from) this.lockedBy = to;
    for (const member of this.seatsOf(from)) member.identity = to;
    this.recogniseCreator();
    // An acting host may have removed the creator, before anyone knew who they were.
    for (const visitor of this.visitors.barredAt(this.#wallTime()))
      if (visitor.identity === to && !this.keepsOut(to)) this.visitors.remove(visitor);
  }

  describe(): Pick<RoomInfo, "players" | "spectators" | "queue" | "kicked"> {
    const barred = this.visitors.barredAt(this.#wallTime());
    return {
      players: this.#describeAll("player"),
      spectators: this.#describeAll("spectator"),
      queue: this.queue.map(({ id }) => id),
      kicked: barred.map(({ id, barred }) => ({ id, name: barred?.name ?? "" })),
    };
  }

  newId(): string {
    return `p${++this.#arrivals}`;
  }

  /** A `queuedAt` that is behind everyone else's. */
  endOfQueue(): number {
    return ++this.#queued;
  }

  add(member: Member): void {
    this.#all.push(member);
  }

  /** Frees a member's place. The caller closes its socket. `isBarred` keeps them out for a while. */
  remove(member: Member, exit: Visitor["exit"], isBarred = false): void {
    const { id, name, identity, tokenHash, showedHostToken, look, hat, team } = member;
    disconnect(member);
    this.#all = this.#all.filter((other) => other !== member);
    // Without a secret, there is nothing to know them by.
    if (identity === tokenHash) return;
    if (isBarred) this.visitors.move(identity, null);
    const barred = isBarred ? { name, until: this.#wallTime() + LIMITS.kickMs } : undefined;
    const kept = exit === "timed-out" ? { look, hat, team } : undefined;
    this.visitors.add({ id, identity, showedHostToken, exit, barred, kept });
  }

  removeAll(): void {
    for (const member of this.#all) this.remove(member, "timed-out");
  }

  /** Notes which phones have lost the big screen that they steer by. */
  reviewScreens(): void {
    const screens = this.#all.filter(({ screen }) => screen);
    this.#hadScreen ||= screens.length > 0;
    const isGone = this.#hadScreen && screens.every(({ away }) => away);
    for (const member of this.#all) member.lacksScreen = member.controller && isGone;
  }

  get creators(): string[] {
    const shown = [...this.#all, ...this.visitors.save()].filter(({ showedHostToken }) => showedHostToken);
    return [...shown.map(({ identity }) => identity), ...(this.creator ? [this.creator] : [])];
  }

  #describeAll(role: Role): MemberInfo[] {
    return this.#all
      .filter((member) => member.role === role)
      .map((member) => {
        const { id, name, bot, screen, look, hat, away, ready, team, waiting, idle } = member;
        const host = this.isHost(member);
        return {
          id,
          name,
          bot,
          screen,
          ...look,
          hat,
          host,
          away,
          ready,
          team,
          waiting,
          ...(idle && { idle }),
          ...(host && this.isGuest(member) && { acting: true as const }),
        };
      });
  }
}
