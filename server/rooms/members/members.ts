import { randomInt } from "node:crypto";
import { friendlyName } from "../../../shared/friendly-names.ts";
import type { MessageOf, Role } from "../../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, type Look, MAX_NAME_LETTERS } from "../../../shared/protocol/constants.ts";
import type { MemberInfo, RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { CHARACTERS } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { hashSecret, newToken } from "../../lib/secrets.ts";
import { cleanText, distinctName } from "../../lib/text.ts";
import { TokenBucket } from "../../lib/token-bucket.ts";
import { LIMITS } from "../../limits.ts";
import { chooseLook, smallestTeam } from "../match/lineup.ts";
import type { Client, Member } from "./member.ts";

/** What is stored of a member besides what the room tells everyone. Part of a released format. */
interface SavedSeat {
  id: string;
  tokenHash: string;
  identity: string;
  showedHostToken: boolean;
}

export interface SavedMembers {
  hostHash: string;
  /** How many have ever joined, so that no id is given twice. */
  arrivals: number;
  /** In order of arrival. */
  seats: SavedSeat[];
}

/** What the members need to know about their room. */
interface Surroundings {
  settings(): Settings;
  botLooks(): Look[];
  /** Whether the server as a whole has space for another spectator. */
  takesSpectator(): boolean;
}

type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

/** A member as this file sees it. */
interface Seat extends Writable<Member>, SavedSeat {
  readonly chatAllowance: TokenBucket;
}

function createSeat(saved: SavedSeat, role: Role, shown: Omit<MemberInfo, "id" | "host" | "away">): Seat {
  const { id, tokenHash, identity, showedHostToken } = saved;
  const { name, bot, colour, pattern, ready, team, waiting } = shown;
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
    look: { colour, pattern },
    ready,
    team,
    waiting,
    chatAllowance: new TokenBucket(LIMITS.chat),
  };
}

const isPlayer = ({ role }: Member): boolean => role === "player";

/** Who is in a room, who plays, and who hosts. */
export class Members {
  #seats: Seat[];
  readonly #room: Surroundings;
  readonly #hostHash: string;
  #arrivals: number;

  constructor(
    saved: SavedMembers,
    { players, spectators }: Pick<RoomInfo, "players" | "spectators">,
    room: Surroundings,
  ) {
    this.#room = room;
    this.#hostHash = saved.hostHash;
    this.#arrivals = saved.arrivals;
    this.#seats = saved.seats.map((seat) => {
      const shown = [...players, ...spectators].find(({ id }) => id === seat.id) as MemberInfo;
      return createSeat(seat, players.includes(shown) ? "player" : "spectator", shown);
    });
  }

  save(): SavedMembers {
    const seats = this.#seats.map(({ id, tokenHash, identity, showedHostToken }) => {
      return { id, tokenHash, identity, showedHostToken };
    });
    return { hostHash: this.#hostHash, arrivals: this.#arrivals, seats };
  }

  /** In order of arrival. */
  get all(): readonly Member[] {
    return this.#seats;
  }

  get players(): Member[] {
    return this.#seats.filter(isPlayer);
  }

  /** The room's player, if it has just one. */
  get onlyPlayer(): Member | null {
    const first = this.#seats.find(isPlayer);
    return first && first === this.#seats.findLast(isPlayer) ? first : null;
  }

  get anyoneConnected(): boolean {
    return this.#seats.some(({ client }) => client !== null);
  }

  /** The hosts are those who showed the host token, and in their absence the player present longest. */
  isHost(member: Member): boolean {
    const connected: Member[] = this.#seats.filter(({ client }) => client !== null);
    const players = connected.filter(isPlayer);
    // A program cannot use the lobby, so it hosts only where no person plays.
    const longest = players.find(({ bot }) => !bot) ?? players[0];
    const holders = connected.filter(({ showedHostToken }) => showedHostToken);
    return holders.length > 0 ? holders.includes(member) : member === longest;
  }

  describe(role: Role): MemberInfo[] {
    return this.#seats
      .filter((member) => member.role === role)
      .map((member) => {
        const { id, name, bot, look, away, ready, team, waiting } = member;
        return { id, name, bot, ...look, host: this.isHost(member), away, ready, team, waiting };
      });
  }

  /** Gives a socket the seat that its token holds, or else a new one. */
  admit(
    client: Client,
    request: MessageOf<"join">,
    locked: boolean,
  ): { member: Member; token: string; isNew: boolean } {
    const isHost = hashSecret(request.hostToken ?? "") === this.#hostHash;
    const shownHash = hashSecret(request.token ?? "");
    const returning = this.#seats.find(({ tokenHash }) => tokenHash === shownHash);
    if (locked && !returning && !isHost) throw new Refusal("room-locked", "The host has locked this room.");
    const token = returning ? (request.token as string) : newToken();
    const seat = returning ?? this.#add(request, token);

    const replaced = seat.client;
    seat.client = client;
    seat.away = false;
    seat.showedHostToken ||= isHost;
    replaced?.close(CLOSE_CODES.replaced, "another socket took this seat");
    this.arrange();
    return { member: seat, token, isNew: !returning };
  }

  disconnect(member: Member): void {
    this.#change(member, { client: null, away: true });
  }

  remove(member: Member): void {
    this.disconnect(member);
    this.#seats = this.#seats.filter((other) => other !== member);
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
    if (role === "spectator") this.bench(member, false);
    else this.#change(member, { waiting: member.role === "spectator" });
  }

  /** Moves a player to the spectators. */
  bench(member: Member, waiting: boolean): void {
    this.#change(member, { role: "spectator", waiting, team: null, ready: false });
  }

  setProfile(member: Member, { name, colour, pattern, team }: MessageOf<"profile">): void {
    if (team !== undefined && team !== member.team) {
      if (member.role !== "player") throw new Refusal("not-a-player", "Only a player can pick a team.");
      if (!this.#teamHasSpace(team)) throw new Refusal("not-allowed", "That team has no free seat.");
      this.#change(member, { team });
    }
    if (name !== undefined) this.#change(member, { name: this.#freeName(name, member) });
    if (!colour && !pattern) return;
    const wish = { colour: colour ?? member.look.colour, pattern: pattern ?? member.look.pattern };
    this.#change(member, { look: this.#freeLook(wish, member) });
  }

  /** Counts a chat line or an emote against the member's rate. Returns whether it may be sent. */
  takeChatTurn(member: Member, now: number): boolean {
    return (member as Seat).chatAllowance.take(now);
  }

  /** Fits the players to the settings: seats for those who have waited longest, and a team for each. */
  arrange(): void {
    const { maxPlayers, teams } = this.#room.settings();
    for (const extra of this.players.slice(maxPlayers)) this.bench(extra, true);
    const waiting = this.#seats.filter((seat) => seat.waiting && !seat.away);
    for (const seat of waiting.slice(0, maxPlayers - this.players.length))
      this.#change(seat, { role: "player", waiting: false });

    const players = this.#seats.filter(isPlayer);
    for (const player of players) {
      const { team } = player;
      player.team = null;
      if (team !== null && this.#teamHasSpace(team)) player.team = team;
    }
    if (teams !== null) for (const player of players) player.team ??= smallestTeam(teams, players);
  }

  #change(member: Member, fields: Partial<Member>): void {
    Object.assign(member, fields);
  }

  /** Refuses a newcomer who would have to watch where no more spectators fit, unless one who has dropped can go. */
  #makeSpace(role: Role): void {
    const { players } = this;
    if (role === "player" && players.length < this.#room.settings().maxPlayers) return;
    const roomIsFull = this.#seats.length - players.length >= LIMITS.spectatorsPerRoom;
    if (!roomIsFull && this.#room.takesSpectator()) return;
    const gone = this.#seats.find((seat) => seat.role === "spectator" && seat.client === null);
    if (gone) this.remove(gone);
    else if (roomIsFull)
      throw new Refusal("room-full", `This room already has ${LIMITS.spectatorsPerRoom} spectators.`);
    else throw new Refusal("room-full", "This server has as many spectators as it can hold.");
  }

  #add(request: MessageOf<"join">, token: string): Seat {
    const { role = "player", bot = false, name, colour, pattern, secret = token } = request;
    this.#makeSpace(role);
    const id = `p${++this.#arrivals}`;
    const saved = { id, tokenHash: hashSecret(token), identity: hashSecret(secret), showedHostToken: false };
    const seat = createSeat(saved, "spectator", {
      name: this.#freeName(name, null),
      ...this.#freeLook({ colour, pattern }, null),
      bot,
      waiting: role === "player",
      team: null,
      ready: false,
    });
    this.#seats.push(seat);
    return seat;
  }

  #teamHasSpace(team: number): boolean {
    const { teams, maxPlayers } = this.#room.settings();
    if (teams === null || team >= teams) return false;
    return this.#seats.filter((seat) => seat.team === team).length < maxPlayers / teams;
  }

  #freeName(wish: string | undefined, owner: Member | null): string {
    const name = cleanText(wish ?? "", MAX_NAME_LETTERS) || friendlyName((bound) => randomInt(bound));
    const others = this.#seats.filter((seat) => seat !== owner).map((seat) => seat.name);
    return distinctName(name, [...others, ...CHARACTERS], MAX_NAME_LETTERS);
  }

  #freeLook(wish: Partial<Look>, owner: Member | null): Look {
    const others = this.#seats.filter((seat) => seat !== owner && (isPlayer(seat) || seat.waiting));
    // Someone who asks for a computer snake's look gets it. Someone who does not care gets another.
    const bots = wish.colour || wish.pattern ? [] : this.#room.botLooks();
    return chooseLook(wish, [...others.map(({ look }) => look), ...bots]);
  }
}
