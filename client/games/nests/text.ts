import { carriedBy, nestAt } from "../../../shared/games/nests/state.ts";
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { msg } from "../../../shared/words.ts";
import { SNAKE_COLOURS, teamOf } from "../../board/palette.ts";
import { t } from "../../words/t.ts";
import type { ModeText } from "../mode-text.ts";
import { nestsAwards } from "./awards.ts";
import { centreOf, fenceOf, isRaided, teamsOf } from "./places.ts";

/** From this load, a player's figure turns urgent. */
const HEAVY_LOAD = 10;

export const teamColour = (team: number): string => SNAKE_COLOURS[teamOf(team).colour];

function isHomeRaided(snapshot: Snapshot, id: string | null): boolean {
  const nest = snapshot.nests?.[teamsOf(snapshot, [id])[0] ?? -1];
  return !!nest && isRaided(snapshot, nest);
}

/** Such as "Home 12< 3^", for 12 cells to the left and 3 up. */
function wayHome({ nests }: Snapshot, { team, body: [head] }: SnakeSnapshot): string | undefined {
  const nest = nests?.[team ?? -1];
  if (!nest || !head) return undefined;
  const [x, y] = centreOf(nest);
  const leg = (cells: number, back: string, on: string): string =>
    Math.abs(cells) < 1 ? "" : ` ${Math.round(Math.abs(cells))}${cells < 0 ? back : on}`;
  return `Home${leg(x - head[0], "<", ">")}${leg(y - head[1], "^", "v")}`;
}

export const nestsText: ModeText = {
  toggle: {
    label: msg("Nests to fill and raid"),
    needs: ({ teams, maxPlayers, startLength, maxLength }) => ({
      ...(teams === null && { teams: 2, maxPlayers: maxPlayers + (maxPlayers % 2) }),
      ...(maxLength === startLength && { maxLength: null }),
    }),
  },
  fixedSettings: [
    "winBy",
    "trails",
    "wallsCloseAfterMs",
    "wallsCloseEveryMs",
    "remains",
    "scoring",
    "extraLifeEvery",
    "waitForKey",
    "killPoints",
  ],
  rule: () => t("nests"),
  goal: (game) => t("{game}: carry fruit home, raid their nest", { game }),
  tips: () => [
    t("A crash spills all that you carry"),
    t("In your yard, touch a rival to catch them"),
    t("Team-mates pass through each other"),
  ],
  finale: () => t("Raids steal double!"),
  awards: nestsAwards,

  ground(snapshot, ownIds) {
    const ownTeams = teamsOf(snapshot, ownIds);
    return (snapshot.nests ?? []).flatMap((nest) => {
      const [colour, isOwn] = [teamColour(nest.team), ownTeams.includes(nest.team)];
      return [
        { glyph: isOwn ? "~" : "!", colour, cells: fenceOf(nest) },
        { glyph: isOwn ? "H" : "N", colour, cells: nest.cells },
      ];
    });
  },

  lesson({ snakes }, { id, cause }) {
    const count = snakes.find((snake) => snake.id === id)?.body.length;
    if (cause !== "caught" || !count) return null;
    return t(
      "In its own yard, a defender need only touch you. You were {count, plural, one {# segment} other {# segments}} long, and a shorter snake gets out sooner.",
      { count },
    );
  },

  ownFigures({ body }, _, settings) {
    const value = carriedBy(settings, body.length);
    return [{ label: t("Carrying"), value, urgent: value >= HEAVY_LOAD }];
  },

  terminalFigures(snapshot, own) {
    const hoards = snapshot.teams.map(
      ({ score }, team) => `${team === own?.team ? "Your nest" : teamOf(team).name} ${score}`,
    );
    const alarm = isHomeRaided(snapshot, own?.id ?? null) && "RAID!";
    return { first: [alarm, ...hoards], later: [own && wayHome(snapshot, own)] };
  },

  news: (snapshot, you) => (isHomeRaided(snapshot, you) ? t("Raid! Catch the thief!") : null),

  sound(_, snapshot, ownIds) {
    const { nests = [], events } = snapshot;
    const own = events.find(
      ({ type, id }) => (type === "bank" || type === "steal" || type === "spill") && ownIds.includes(id),
    );
    if (own) return own.type as "bank" | "steal" | "spill";
    const isRobbed = events.some(
      ({ type, cell }) =>
        type === "steal" && teamsOf(snapshot, ownIds).includes(nestAt(nests, cell)?.team ?? -1),
    );
    return isRobbed ? "robbed" : null;
  },
};
