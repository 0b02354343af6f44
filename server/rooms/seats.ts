import { randomInt } from "node:crypto";
import { friendlyName } from "../../shared/friendly-names.ts";
import type { MessageOf, Role } from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, type Look, MAX_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import type { MemberInfo } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { CHARACTERS } from "../../shared/rules/setting-values.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { TurnSchedule } from "../../shared/rules/turns.ts";
import { LIMITS } from "./limits.ts";
import { smallestTeam } from "./lineup.ts";
import { chooseLook } from "./looks.ts";
import { type Client, createMember, isAway, type Member } from "./member.ts";
import { type SavedRoom, savedMembers } from "./saved.ts";
import { hashSecret, newToken } from "./secrets.ts";
import { cleanText, distinctName } from "./text.ts";

type Profile = Omit<MessageOf<"profile">, "type">;

interface Admission {
  member: Member;
  token: string;
  isNew: boolean;
}

const isPlayer = ({ role }: Member): boolean => role === "player";

/** Who is in a room, who plays, and who hosts. */
export class Seats {
  /** In order of arrival. */
  members: Member[];
  readonly #settings: () => Settings;
  readonly #botLooks: () => Look[];
  readonly #hostHash: string;
  #arrivals: number;

  constructor(saved: SavedRoom, settings: () => Settings, botLooks: () => Look[]) {
    this.#settings = settings;
    this.#botLooks = botLooks;
    this.#hostHash = saved.hostHash;
    this.#arrivals = saved.arrivals;
    this.members = savedMembers(saved);
  }

  save(): Pick<SavedRoom, "hostHash" | "arrivals" | "seats"> {
    const seats = this.members.map(({ id, tokenHash, identity, showedHostToken }) => {
      return { id, tokenHash, identity, showedHostToken };
    });
    return { hostHash: this.#hostHash, arrivals: this.#arrivals, seats };
  }

  get players(): Member[] {
    return this.members.filter(isPlayer);
  }

  /** The room's player, if it has just one. */
  get onlyPlayer(): Member | null {
    const first = this.members.find(isPlayer);
    return first && first === this.members.findLast(isPlayer) ? first : null;
  }

  get anyoneConnected(): boolean {
    return this.members.some(({ client }) => client !== null);
  }

  /** Whoever showed the host token, and in their absence the player present longest. */
  isHost(member: Member): boolean {
    const connected = this.members.filter(({ client }) => client !== null);
    const players = connected.filter(isPlayer);
    // A program cannot use the lobby, so it hosts only where no person plays.
    const longest = players.find(({ bot }) => !bot) ?? players[0];
    const holders = connected.filter(({ showedHostToken }) => showedHostToken);
    return holders.length > 0 ? holders.includes(member) : member === longest;
  }

  /** Gives a socket the seat that its token holds, or else a new one. */
  admit(
    client: Client,
    request: MessageOf<"join">,
    locked: boolean,
    takesSpectator: () => boolean,
  ): Admission {
    const isHost = hashSecret(request.hostToken ?? "") === this.#hostHash;
    const shownHash = hashSecret(request.token ?? "");
    const returning = this.members.find(({ tokenHash }) => tokenHash === shownHash);
    if (locked && !returning && !isHost) throw new Refusal("room-locked", "The host has locked this room.");
    const token = returning ? (request.token as string) : newToken();
    if (!returning) this.#makeSpace(request, takesSpectator);
    const member = returning ?? this.#add(request, token);

    const replaced = member.client;
    Object.assign(member, { client, absent: false, idleMs: 0, turns: new TurnSchedule() });
    member.showedHostToken ||= isHost;
    replaced?.close(CLOSE_CODES.replaced, "another socket took this seat");
    this.arrange();
    return { member, token, isNew: !returning };
  }

  disconnect(member: Member): void {
    member.client = null;
    // A hidden tab that then closes gets a whole hold.
    member.cancelHold?.();
    member.cancelHold = null;
  }

  remove(member: Member): void {
    this.disconnect(member);
    this.members = this.members.filter((other) => other !== member);
  }

  /** A wish to play is granted by `arrange`, once there is a seat. */
  setRole(member: Member, role: Role): void {
    if (role === "spectator") this.bench(member, false);
    else member.waiting = member.role === "spectator";
  }

  bench(member: Member, waiting: boolean): void {
    Object.assign(member, { role: "spectator", waiting, team: null, ready: false, idleMs: 0 });
  }

  setProfile(member: Member, { name, colour, pattern, team }: Profile): void {
    if (team !== undefined && team !== member.team) {
      if (member.role !== "player") throw new Refusal("not-a-player", "Only a player can pick a team.");
      if (!this.#teamHasRoom(team)) throw new Refusal("not-allowed", "That team has no free seat.");
      member.team = team;
    }
    if (name !== undefined) member.name = this.#freeName(name, member);
    if (colour || pattern) {
      member.look = this.#freeLook(
        { colour: colour ?? member.look.colour, pattern: pattern ?? member.look.pattern },
        member,
      );
    }
  }

  /** Fits the players to the settings: seats for those who waited longest, and a team for each. */
  arrange(): void {
    const { maxPlayers, teams } = this.#settings();
    for (const extra of this.players.slice(maxPlayers)) this.bench(extra, true);
    const waiting = this.members.filter((member) => member.waiting && !isAway(member));
    for (const member of waiting.slice(0, maxPlayers - this.players.length)) {
      member.role = "player";
      member.waiting = false;
    }

    const { players } = this;
    for (const player of players) {
      const { team } = player;
      player.team = null;
      if (team !== null && this.#teamHasRoom(team)) player.team = team;
    }
    if (teams !== null) for (const player of players) player.team ??= smallestTeam(teams, players);
  }

  describe(role: Role): MemberInfo[] {
    return this.members
      .filter((member) => member.role === role)
      .map((member) => {
        const { id, name, bot, look, ready, team, waiting } = member;
        return {
          id,
          name,
          bot,
          ...look,
          host: this.isHost(member),
          away: isAway(member),
          ready,
          team,
          waiting,
        };
      });
  }

  #makeSpace({ role = "player" }: MessageOf<"join">, takesSpectator: () => boolean): void {
    const { players, members } = this;
    if (role === "player" && players.length < this.#settings().maxPlayers) return;
    const roomIsFull = members.length - players.length >= LIMITS.spectatorsPerRoom;
    if (!roomIsFull && takesSpectator()) return;
    const gone = members.find((member) => member.role === "spectator" && member.client === null);
    if (gone) this.remove(gone);
    else if (roomIsFull)
      throw new Refusal("room-full", `This room already has ${LIMITS.spectatorsPerRoom} spectators.`);
    else throw new Refusal("room-full", "This server has as many spectators as it can hold.");
  }

  #add(request: MessageOf<"join">, token: string): Member {
    const { role = "player", bot = false, name, colour, pattern, secret = token } = request;
    const member = createMember({
      id: `p${++this.#arrivals}`,
      tokenHash: hashSecret(token),
      identity: hashSecret(secret),
      bot,
      name: this.#freeName(name, null),
      look: this.#freeLook({ colour, pattern }, null),
      role: "spectator",
      waiting: role === "player",
      team: null,
      showedHostToken: false,
      ready: false,
    });
    this.members.push(member);
    return member;
  }

  #teamHasRoom(team: number): boolean {
    const { teams, maxPlayers } = this.#settings();
    if (teams === null || team >= teams) return false;
    return this.members.filter((member) => member.team === team).length < maxPlayers / teams;
  }

  #freeName(wish: string | undefined, owner: Member | null): string {
    const name = cleanText(wish ?? "", MAX_NAME_LETTERS) || friendlyName((bound) => randomInt(bound));
    const others = this.members.filter((member) => member !== owner).map((member) => member.name);
    return distinctName(name, [...others, ...CHARACTERS], MAX_NAME_LETTERS);
  }

  #freeLook(wish: Partial<Look>, owner: Member | null): Look {
    const others = this.members.filter(
      (member) => member !== owner && (member.role === "player" || member.waiting),
    );
    // A computer snake gives way to a wish, but an open choice avoids it.
    const bots = wish.colour || wish.pattern ? [] : this.#botLooks();
    return chooseLook(wish, [...others.map(({ look }) => look), ...bots]);
  }
}
