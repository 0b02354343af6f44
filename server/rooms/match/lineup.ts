// Which snakes a match has, and how they look: the players, and computer snakes in the seats left over.

import { callOrder } from "../../../shared/bots/characters.ts";
import { COLOURS, type Look, PATTERNS } from "../../../shared/protocol/constants.ts";
import type { LineUpEntry } from "../../../shared/protocol/server-messages.ts";
import type { Badge } from "../../../shared/protocol/snapshot.ts";
import { CHARACTERS } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { type Entrant, type Game, isSeatless } from "../../../shared/rules/state.ts";
import type { MatchSpec, Player } from "./spec.ts";

interface OnTeam {
  team: number | null;
}

function teamSizes(teams: number, members: readonly OnTeam[]): number[] {
  return Array.from({ length: teams }, (_, team) => members.filter((member) => member.team === team).length);
}

export function smallestTeam(teams: number, members: readonly OnTeam[]): number {
  const sizes = teamSizes(teams, members);
  return sizes.indexOf(Math.min(...sizes));
}

/**
 * The team of each computer snake that is wanted. With `evenTeams`, there may be more of them than `bots`. Without it,
 * those that are `settled` stay however uneven that leaves the teams.
 */
function wantedBots(
  { bots, maxPlayers, teams, evenTeams }: Settings,
  people: readonly OnTeam[],
  settled: readonly OnTeam[],
): (number | null)[] {
  const seats = Math.min(maxPlayers, people.length + bots);
  if (teams === null) return new Array<null>(seats - people.length).fill(null);
  if (!evenTeams) {
    const all = [...people, ...settled.slice(0, seats - people.length)];
    while (all.length < seats) all.push({ team: smallestTeam(teams, all) });
    return all.slice(people.length).map(({ team }) => team);
  }
  const sizes = teamSizes(teams, people);
  const teamSize = Math.max(Math.ceil(seats / teams), ...sizes);
  return sizes.flatMap((size, team) => new Array<number>(teamSize - size).fill(team));
}

/**
 * Every snake that should play. Computer snakes that are `present` stay if they can; the last of them give way first.
 * One that has `playedFor` a team comes back on no other.
 */
export function lineUp(
  settings: Settings,
  players: readonly (OnTeam & { id: string })[],
  present: readonly Entrant[],
  playedFor: ReadonlyMap<string, number | null> = new Map(),
): Entrant[] {
  const people = players.map(({ id, team }) => ({ id, bot: false, team }));
  const missing = wantedBots(
    settings,
    people,
    present.filter(({ id }) => playedFor.has(id)),
  );
  const bots = present.filter(
    ({ bot, team }) => bot && missing.includes(team) && missing.splice(missing.indexOf(team), 1),
  );
  for (const team of missing) {
    const id = callOrder(settings.characters)
      .map(botId)
      .find((each) => !bots.some((bot) => bot.id === each) && (playedFor.get(each) ?? team) === team);
    if (id) bots.push({ id, bot: true, team });
  }
  return [...people, ...bots];
}

/** The snakes that a new match would start with, as the lobby shows them. */
export function describeLineUp(
  settings: Settings,
  players: readonly Omit<LineUpEntry, "computer">[],
): LineUpEntry[] {
  return lineUp(settings, players, []).map(({ id, bot, team }) => {
    const name = players.find((player) => player.id === id)?.name ?? botName(id);
    return { id, name, computer: bot, team };
  });
}

export function botId(name: string): string {
  return `b${CHARACTERS.indexOf(name) + 1}`;
}

export function botName(id: string): string {
  return CHARACTERS[Number(id.slice(1)) - 1] as string;
}

/** The look in which to meet one rival: one's own, in another colour if the two share theirs. */
export function lookAgainst({ colour, pattern }: Look, rival: Look | undefined): Look {
  if (colour !== rival?.colour) return { colour, pattern };
  return { colour: ["sky", "green", "blue", "silver"].includes(colour) ? "orange" : "sky", pattern };
}

const ALL_LOOKS: Look[] = COLOURS.flatMap((colour) => PATTERNS.map((pattern) => ({ colour, pattern })));

/** The look nearest to the wish that nobody has. What the wish leaves open goes to the least used colour or pattern. */
export function chooseLook(wish: Partial<Look>, taken: readonly Look[]): Look {
  const count = (matches: (look: Look) => boolean): number => taken.filter(matches).length;
  const cost = ({ colour, pattern }: Look): number =>
    10_000 * count((look) => look.colour === colour && look.pattern === pattern) +
    (wish.colour ? 2000 * Number(wish.colour !== colour) : 2 * count((look) => look.colour === colour)) +
    (wish.pattern ? 1000 * Number(wish.pattern !== pattern) : count((look) => look.pattern === pattern));
  return ALL_LOOKS.map((look) => ({ look, cost: cost(look) })).reduce((a, b) => (b.cost < a.cost ? b : a))
    .look;
}

/** A badge for each player and each seated computer snake. The first entrant keeps their colour, and the others differ from it. */
export function badgesFor(
  { snakes, settings }: Game,
  players: readonly Player[],
  before: ReadonlyMap<string, Badge>,
  { entrants, rivalLook }: Pick<MatchSpec, "entrants" | "rivalLook">,
): Map<string, Badge> {
  const badges = new Map<string, Badge>();
  const bots = snakes.filter((snake) => snake.bot && !isSeatless(snake));
  const first = players.find(({ id }) => id === entrants?.[0]);
  for (const { id, name, look, bot, away } of players)
    badges.set(id, {
      name,
      ...(id === first?.id ? look : lookAgainst(look, first?.look)),
      bot,
      standIn: away,
    });
  // A computer snake keeps its look unless a person has taken it.
  for (const { id } of bots) {
    const old = before.get(id);
    const isTaken = [...badges.values()].some(
      ({ colour, pattern }) => colour === old?.colour && pattern === old.pattern,
    );
    if (old && !isTaken) badges.set(id, old);
  }
  for (const { id } of bots.filter((bot) => !badges.has(bot.id))) {
    const name = botName(id);
    const wish = (name === settings.characters[0]?.name && rivalLook) || {};
    badges.set(id, { name, ...chooseLook(wish, [...badges.values()]), bot: true, standIn: false });
  }
  return badges;
}
