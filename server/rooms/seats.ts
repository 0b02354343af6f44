import { randomInt } from "node:crypto";
import { CHARACTERS } from "../../shared/bots/characters.ts";
import { friendlyName } from "../../shared/friendly-names.ts";
import type { MessageOf, Role } from "../../shared/protocol/client-messages.ts";
import { type Look, MAX_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import type { MemberInfo } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { TurnSchedule } from "../../shared/rules/turn-schedule.ts";
import { LIMITS } from "./limits.ts";
import { smallestTeam } from "./lineup.ts";
import { chooseLook } from "./looks.ts";
import { isAway, type Member } from "./member.ts";
import { matchesToken, newToken } from "./secrets.ts";
import { cleanText, distinctName } from "./text.ts";
import { TokenBucket } from "./token-bucket.ts";

type Profile = Omit<MessageOf<"profile">, "type">;

/** Who is in a room, who plays, and who hosts. */
export class Seats {
  /** In order of arrival. */
  members: Member[] = [];
  readonly #settings: () => Settings;
  readonly #botLooks: () => Look[];
  #arrivals = 0;

  constructor(settings: () => Settings, botLooks: () => Look[]) {
    this.#settings = settings;
    this.#botLooks = botLooks;
  }

  get players(): Member[] {
    return this.members.filter(({ role }) => role === "player");
  }

  get anyoneConnected(): boolean {
    return this.members.some(({ client }) => client !== null);
  }

  withToken(token: string | undefined): Member | undefined {
    return token === undefined ? undefined : this.members.find((member) => matchesToken(member.token, token));
  }

  /** Whoever showed the host token, and in their absence the player present longest. */
  isHost(member: Member): boolean {
    const connected = this.members.filter(({ client }) => client !== null);
    const players = connected.filter(({ role }) => role === "player");
    // A program cannot use the lobby, so it hosts only where no person plays.
    const longest = players.find(({ bot }) => !bot) ?? players[0];
    const holders = connected.filter(({ showedHostToken }) => showedHostToken);
    return holders.length > 0 ? holders.includes(member) : member === longest;
  }

  add({ role = "player", bot = false, name, colour, pattern }: MessageOf<"join">): Member {
    const { players } = this;
    const getsSeat = role === "player" && players.length < this.#settings().maxPlayers;
    if (!getsSeat && this.members.length - players.length >= LIMITS.spectatorsPerRoom) {
      const gone = this.members.find((member) => member.role === "spectator" && member.client === null);
      if (!gone)
        throw new Refusal("room-full", `This room already has ${LIMITS.spectatorsPerRoom} spectators.`);
      this.remove(gone);
    }
    const member: Member = {
      id: `p${++this.#arrivals}`,
      token: newToken(),
      bot,
      chatAllowance: new TokenBucket(LIMITS.chat),
      turns: new TurnSchedule(),
      name: this.#freeName(name, null),
      look: this.#freeLook({ colour, pattern }, null),
      role: "spectator",
      waiting: role === "player",
      team: null,
      showedHostToken: false,
      ready: false,
      client: null,
      absent: false,
      cancelHold: null,
      idleMs: 0,
    };
    this.members.push(member);
    return member;
  }

  remove(member: Member): void {
    member.cancelHold?.();
    member.client = null;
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
