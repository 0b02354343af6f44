import type { MessageOf, Role } from "../../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, type Hat, type Look } from "../../../shared/protocol/constants.ts";
import type { MemberInfo, RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";
import { hashSecret, newToken } from "../../lib/secrets.ts";
import { TokenBucket } from "../../lib/token-bucket.ts";
import { LIMITS } from "../../limits.ts";
import { smallestTeam } from "../match/lineup.ts";
import { type Client, type Member, tell } from "./member.ts";
import { freeLook, freeName, type Naming } from "./profiles.ts";
import { type Visitor, Visitors } from "./visitors.ts";

/** What is stored of a member besides what the room tells everyone. Part of a released format. */
interface SavedSeat {
  id: string;
  tokenHash: string;
  identity: string;
  showedHostToken: boolean;
}

export interface SavedMembers {
  hostHash: string;
  /** How many ids have been given out. */
  arrivals: number;
  /** In order of arrival. */
  seats: SavedSeat[];
  visitors?: Visitor[];
}

/** What the members need to know about their room. */
interface Surroundings {
  settings(): Settings;
  botLooks(): Look[];
  /** The ids of this identity's rows in the standings. */
  idsInStandings(identity: string): string[];
  /** Whether the server as a whole has space for another spectator. */
  takesSpectator(): boolean;
  expelled(id: string): void;
  names: Naming;
  wallTime(): number;
}

interface Admission {
  member: Member;
  token: string;
  /** Whether the room had freed this person's seat because they were away for too long. */
  seatLost: boolean;
}

type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

type Rate = "chat" | "loggedChanges";

/** A member as this file sees it. */
interface Seat extends Writable<Member>, SavedSeat {
  /** Orders those who wait for a seat: the lowest is next. */
  queuedAt: number;
  /** Whether its socket is a phone that steers by a big screen. */
  controller: boolean;
  idle: MemberInfo["idle"];
  readonly allowances: Record<Rate, TokenBucket>;
}

function createSeat(
  saved: SavedSeat,
  role: Role,
  shown: Omit<MemberInfo, "id" | "host" | "away">,
  queuedAt: number,
): Seat {
  const { id, tokenHash, identity, showedHostToken } = saved;
  const { name, bot, colour, pattern, hat, ready, team, waiting, idle, screen = false } = shown;
  const look = { colour, pattern };
  const allowances = {
    chat: new TokenBucket(LIMITS.chat),
    loggedChanges: new TokenBucket(LIMITS.loggedChanges),
  };
  return {
    id,
    client: null,
    away: true,
    role,
    tokenHash,
    identity,
    showedHostToken,
    name,
    bot,
    screen,
    controller: false,
    lacksScreen: false,
    idle,
    look,
    hat,
    ready,
    team,
    waiting,
    queuedAt,
    allowances,
  };
}

export const KICKED_MESSAGE = msg(
  "The host removed you. You can come back in an hour, or sooner if they let you.",
);

/** Whether a stored or open room would turn this person away as removed. */
export function keepsOut({ seats, visitors }: SavedMembers, identity: string, time: number): boolean {
  return !seats.some((seat) => seat.identity === identity) && new Visitors(visitors).keepsOut(identity, time);
}

const isPlayer = ({ role }: Member): boolean => role === "player";
const noSpace = (): Refusal =>
  new Refusal("room-full", msg("This room already has {count} spectators."), {
    count: LIMITS.spectatorsPerRoom,
  });

/** Who is in a room, who plays, and who hosts. */
export class Members {
  #seats: Seat[];
  readonly #visitors: Visitors;
  readonly #room: Surroundings;
  readonly #hostHash: string;
  #arrivals: number;
  #queued: number;
  #hadScreen = false;

  constructor(
    saved: SavedMembers,
    info: Pick<RoomInfo, "players" | "spectators" | "queue">,
    room: Surroundings,
  ) {
    this.#room = room;
    this.#hostHash = saved.hostHash;
    this.#arrivals = saved.arrivals;
    this.#visitors = new Visitors(saved.visitors);
    this.#queued = info.queue.length;
    this.#seats = saved.seats.map((seat) => {
      const shown = [...info.players, ...info.spectators].find(({ id }) => id === seat.id) as MemberInfo;
      return createSeat(
        seat,
        info.players.includes(shown) ? "player" : "spectator",
        shown,
        info.queue.indexOf(seat.id),
      );
    });
  }

  save(): SavedMembers {
    const seats = this.#seats.map(({ id, tokenHash, identity, showedHostToken }) => {
      return { id, tokenHash, identity, showedHostToken };
    });
    return { hostHash: this.#hostHash, arrivals: this.#arrivals, seats, visitors: this.#visitors.save() };
  }

  /** In order of arrival. */
  get all(): readonly Member[] {
    return this.#seats;
  }

  get players(): Member[] {
    return this.#seats.filter(isPlayer);
  }

  /** Those who wait for a seat, the next one first. */
  get queue(): Member[] {
    return this.#seats.filter(({ waiting }) => waiting).sort((a, b) => a.queuedAt - b.queuedAt);
  }

  /** The room's player, if it has just one. */
  get onlyPlayer(): Member | null {
    const first = this.#seats.find(isPlayer);
    return first && first === this.#seats.findLast(isPlayer) ? first : null;
  }

  get anyoneConnected(): boolean {
    return this.#seats.some(({ client }) => client !== null);
  }

  /** Whether a person hosts, or has only dropped out for a moment. */
  get personHosts(): boolean {
    return this.#seats.some((seat) => !seat.bot && (seat.showedHostToken || this.isHost(seat)));
  }

  /** Whoever showed the host token first, and in the absence of such a member the player present longest. */
  get host(): Member | undefined {
    const connected = this.#seats.filter(({ client }) => client !== null);
    const players = connected.filter(isPlayer);
    // A program cannot use the lobby, so it hosts only where no person plays.
    return (
      connected.find(({ showedHostToken }) => showedHostToken) ??
      players.find(({ bot }) => !bot) ??
      players[0]
    );
  }

  /** Those whom the host has removed, and who are still kept out. */
  get kicked(): RoomInfo["kicked"] {
    return this.#barred.map(({ id, barred }) => ({ id, name: barred?.name ?? "" }));
  }

  isHost(member: Member): boolean {
    return (member.showedHostToken && member.client !== null) || member === this.host;
  }

  describe(role: Role): MemberInfo[] {
    return this.#seats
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
        };
      });
  }

  /** Gives a socket the place that its token holds, or else one that its secret has abandoned, or else a new one. */
  admit(
    client: Client,
    request: MessageOf<"join">,
    { locked, hasPass }: { locked: boolean; hasPass: boolean },
  ): Admission {
    const showsHostToken = hashSecret(request.hostToken ?? "") === this.#hostHash;
    const shownHash = hashSecret(request.token ?? "");
    const held = this.#seats.find(({ tokenHash }) => tokenHash === shownHash);
    const token = held ? (request.token as string) : newToken();
    const identity = hashSecret(request.secret ?? token);
    let seat = held ?? this.#reclaim(identity, request);
    const visitor = seat ? undefined : this.#visitors.find(identity);
    if (!seat && !hasPass && this.#visitors.keepsOut(identity, this.#room.wallTime(), showsHostToken))
      throw new Refusal("kicked", KICKED_MESSAGE);
    const hasPlace = seat || hasPass || showsHostToken || visitor?.showedHostToken;
    const isKnown = hasPlace || (visitor && visitor.exit !== "kicked");
    if (locked && !isKnown) throw new Refusal("room-locked", msg("The host has locked this room."));
    seat ??= this.#add(identity, request, visitor);

    const replaced = seat.client;
    this.#change(seat, {
      client,
      away: false,
      tokenHash: hashSecret(token),
      screen: request.screen ?? false,
      controller: request.controller ?? false,
    });
    seat.showedHostToken ||= showsHostToken;
    seat.bot ||= request.bot ?? false;
    replaced?.close(CLOSE_CODES.replaced, "another socket took this seat");
    this.arrange();
    if (request.token && visitor?.kept) this.#giveBack(seat, visitor.kept);
    return { member: seat, token, seatLost: visitor?.exit === "timed-out" };
  }

  disconnect(member: Member): void {
    this.#change(member, { client: null, away: true });
  }

  /** Frees a member's place. The caller closes its socket. */
  remove(member: Member, exit: Visitor["exit"]): void {
    const { id, name, identity, tokenHash, showedHostToken, look, hat, team } = member as Seat;
    this.disconnect(member);
    this.#seats = this.#seats.filter((other) => other !== member);
    if (exit === "kicked" || exit === "banned") this.#room.expelled(id);
    // Without a secret, there is nothing to know them by.
    if (identity === tokenHash) return;
    const barred = exit === "kicked" ? { name, until: this.#room.wallTime() + LIMITS.kickMs } : undefined;
    const kept = exit === "timed-out" ? { look, hat, team } : undefined;
    this.#visitors.add({ id, identity, showedHostToken, exit, barred, kept });
  }

  /** Lets someone whom the host removed come back, even into a locked room. */
  readmit(id: string): void {
    const visitor = this.#barred.find((barred) => barred.id === id);
    if (!visitor) throw new Refusal("not-allowed", msg("Nobody with that id is being kept out."));
    this.#visitors.remove(visitor);
    this.#visitors.add({ ...visitor, exit: "left", barred: undefined });
  }

  setAway(member: Member, away: boolean): void {
    this.#change(member, { away });
  }

  setReady(member: Member, ready: boolean): void {
    this.#change(member, { ready });
  }

  clearReady(): void {
    for (const seat of this.#seats) seat.ready = false;
  }

  /** A spectator who asks to play waits until `arrange` finds a seat. */
  setRole(member: Member, role: Role): void {
    if (role === "player") {
      if (!isPlayer(member) && !member.waiting) this.bench(member, true);
      return;
    }
    const nextTakesSeat = this.queue.some(({ away }) => !away);
    if (isPlayer(member) && !nextTakesSeat) this.#makeSpaceToWatch();
    this.bench(member, false);
    this.#change(member, { idle: undefined });
  }

  /** Moves a member to the spectators: if `waiting`, to the end of the queue, and otherwise as an idler. */
  bench(member: Member, waiting: boolean): void {
    this.#change(member, { role: "spectator", waiting, team: null, ready: false, queuedAt: ++this.#queued });
    this.#change(member, { idle: waiting ? undefined : true });
  }

  /** After a match, those who wait take the seats of these players, as far as there are enough of each. */
  rotate(losersWorstFirst: readonly string[]): void {
    const challengers = this.queue.filter(({ away }) => !away).length;
    const losers = losersWorstFirst.flatMap((id) => this.players.find((player) => player.id === id) ?? []);
    for (const loser of losers.slice(0, challengers).reverse()) this.bench(loser, true);
    this.arrange();
  }

  giveHat(member: Member, hat: Hat | undefined): void {
    this.#change(member, { hat });
  }

  /** A hat can be taken off here, but not put on: it must first be shown to be earned. */
  setProfile(member: Member, { name, colour, pattern, hat, team }: Omit<MessageOf<"profile">, "type">): void {
    const others = this.#seats.filter((seat) => seat !== member);
    if (team !== undefined && team !== member.team) {
      if (member.role !== "player") throw new Refusal("not-a-player", msg("Only a player can pick a team."));
      if (!this.#teamHasSpace(team)) throw new Refusal("not-allowed", msg("That team has no free seat."));
      this.#change(member, { team });
    }
    if (name !== undefined) this.#change(member, { name: freeName(name, others) });
    if (hat === null) this.giveHat(member, undefined);
    if (!colour && !pattern) return;
    const wish = { colour: colour ?? member.look.colour, pattern: pattern ?? member.look.pattern };
    this.#change(member, { look: freeLook(wish, others, this.#room.botLooks()) });
  }

  /** Counts one message against a member's rate. Returns whether it is allowed. */
  spend(member: Member, rate: Rate, now: number): boolean {
    return (member as Seat).allowances[rate].take(now);
  }

  /** Fits the members to the settings: seats for those who have waited longest, and a team for each player. */
  arrange(): void {
    const { maxPlayers, teams } = this.#room.settings();
    for (const extra of this.players.slice(maxPlayers)) this.bench(extra, true);
    const present = this.queue.filter(({ away }) => !away);
    for (const next of present.slice(0, maxPlayers - this.players.length))
      this.#change(next, { role: "player", waiting: false });
    while (this.#spectators.length > LIMITS.spectatorsPerRoom) this.#turnOutSpectator();

    const players = this.#seats.filter(isPlayer);
    for (const player of players) {
      const { team } = player;
      player.team = null;
      if (team !== null && this.#teamHasSpace(team)) player.team = team;
    }
    if (teams !== null) for (const player of players) player.team ??= smallestTeam(teams, players);
    this.#reviewScreens();
  }

  #reviewScreens(): void {
    const screens = this.#seats.filter(({ screen }) => screen);
    this.#hadScreen ||= screens.length > 0;
    const isGone = this.#hadScreen && screens.every(({ away }) => away);
    for (const seat of this.#seats) seat.lacksScreen = seat.controller && isGone;
  }

  get #barred(): Visitor[] {
    return this.#visitors.barredAt(this.#room.wallTime());
  }

  get #spectators(): Seat[] {
    return this.#seats.filter((seat) => !isPlayer(seat));
  }

  #change(member: Member, fields: Partial<Seat>): void {
    Object.assign(member, fields);
  }

  /** This person's place, if its socket has closed or been cut. A tab that is still alive keeps its own. */
  #reclaim(
    identity: string,
    { role = "player", name, colour, pattern }: MessageOf<"join">,
  ): Seat | undefined {
    const seat = this.#seats.find(
      (each) => each.identity === identity && (!each.client || each.client.seemsCut),
    );
    if (!seat) return undefined;
    this.setRole(seat, role);
    this.setProfile(seat, { name: this.#room.names.takes(name) ? name : undefined, colour, pattern });
    return seat;
  }

  #add(identity: string, request: MessageOf<"join">, visitor: Visitor | undefined): Seat {
    const { role = "player", bot = false, name, colour, pattern } = request;
    if (role === "spectator" || this.players.length >= this.#room.settings().maxPlayers)
      this.#makeSpaceToWatch();
    if (visitor) this.#visitors.remove(visitor);
    const isFree = (id: string): boolean => !this.#seats.some((seat) => seat.id === id);
    const id = visitor?.id ?? this.#room.idsInStandings(identity).find(isFree) ?? `p${++this.#arrivals}`;
    const saved = { id, tokenHash: "", identity, showedHostToken: visitor?.showedHostToken ?? false };
    const look = freeLook({ colour, pattern }, this.#seats, this.#room.botLooks());
    const { names } = this.#room;
    const shown = {
      name: freeName(names.takes(name) ? name : names.generatedFor(identity), this.#seats),
      ...look,
      bot,
      screen: false,
      team: null,
      ready: false,
    };
    const seat = createSeat(saved, "spectator", { ...shown, waiting: role === "player" }, ++this.#queued);
    this.#seats.push(seat);
    return seat;
  }

  /** A token's holder asks with what they first joined with, so what they chose since is put back, as far as it is free. */
  #giveBack(seat: Seat, { look, hat, team }: NonNullable<Visitor["kept"]>): void {
    const fits = team !== null && isPlayer(seat) && this.#teamHasSpace(team);
    this.setProfile(seat, { ...look, team: fits ? team : undefined });
    this.giveHat(seat, hat);
  }

  /** Refuses one more spectator where none fits, unless one who has dropped out can go. */
  #makeSpaceToWatch(): void {
    const roomIsFull = this.#spectators.length >= LIMITS.spectatorsPerRoom;
    if (!roomIsFull && this.#room.takesSpectator()) return;
    const dropped = this.#spectators.find(({ client }) => !client);
    if (dropped) this.remove(dropped, "timed-out");
    else if (roomIsFull) throw noSpace();
    else throw new Refusal("room-full", msg("This server has as many spectators as it can hold."));
  }

  /** For when a player loses their seat where no more spectators fit. One who has dropped out goes first. */
  #turnOutSpectator(): void {
    const latestFirst = this.#spectators.sort((a, b) => b.queuedAt - a.queuedAt);
    const seat = latestFirst.find(({ client }) => !client) ?? (latestFirst[0] as Seat);
    const { client } = seat;
    const { body } = noSpace();
    tell(seat, { type: "error", ...body });
    this.remove(seat, "timed-out");
    client?.close(CLOSE_CODES.notAdmitted, body.code);
  }

  #teamHasSpace(team: number): boolean {
    const { teams, maxPlayers } = this.#room.settings();
    if (teams === null || team >= teams) return false;
    return this.#seats.filter((seat) => seat.team === team).length < maxPlayers / teams;
  }
}
