// A room, its rules and its goal in words.

import { ownerIn, roomNameFor } from "../../../shared/friendly-names.ts";
import { isCooperative, modeOf } from "../../../shared/games/index.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { hasPoints } from "../../../shared/rules/ranking.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { modeTextOf } from "../../games/text.ts";
import { shownName } from "../../words/names.ts";
import { languageTag, t } from "../../words/t.ts";
import { clockTime } from "./format.ts";

function describeBots(count: number, { characters, botLevel }: Settings): string {
  if (characters.some(({ level }) => level))
    return t("{count, plural, one {# computer snake} other {# computer snakes}}", { count });
  return {
    easy: t("{count, plural, one {# easy computer snake} other {# easy computer snakes}}", { count }),
    medium: t("{count, plural, one {# medium computer snake} other {# medium computer snakes}}", { count }),
    hard: t("{count, plural, one {# hard computer snake} other {# hard computer snakes}}", { count }),
    expert: t("{count, plural, one {# expert computer snake} other {# expert computer snakes}}", { count }),
    adaptive: t("{count, plural, one {# adaptive computer snake} other {# adaptive computer snakes}}", {
      count,
    }),
  }[botLevel];
}

/** What a cut-off earns. In a game that keeps its own score, that is nothing. */
export const cutOffPoints = (settings: Settings): number =>
  modeOf(settings)?.keepsScore ? 0 : settings.killPoints;

/** What the room's game is called: its name on the shelf, or else a director's `title` for it, or else its preset's. */
export const gameName = ({ shelved, preset }: RoomInfo, title: string = PRESETS[preset].name): string =>
  shelved ? shownName(shelved.name) : t(title);

/** A preset's own summary may not be true of house rules. */
export function gameSummary({ shelved, preset }: Pick<RoomInfo, "shelved" | "preset">): string {
  const { name, summary } = PRESETS[preset];
  return shelved ? t("House rules for {game}.", { game: t(name) }) : t(summary);
}

export function describeRules({ settings, lineUp }: RoomInfo): string[] {
  const { width, height, edges, tickMs, lives, roundMs, maxPlayers, teams, map } = settings;
  const bots = lineUp.filter(({ computer }) => computer).length;
  return [
    settings.growsWithPlayers ? t("{width}×{height} or larger", { width, height }) : `${width}×${height}`,
    edges === "wrap" && t("wrapping edges"),
    map?.includes("#") && t("obstacles"),
    t("{ms} ms a move", { ms: tickMs }),
    settings.boost && t("boost"),
    settings.pickups.length > 0 && t("pickups"),
    cutOffPoints(settings) > 0 && t("{points} for a cut-off", { points: settings.killPoints }),
    modeTextOf(settings)?.rule(),
    lives === null
      ? t("endless lives")
      : isCooperative(settings)
        ? t("shared lives")
        : t("{count, plural, one {one life} other {# lives}}", { count: lives }),
    roundMs !== null && t("{time} on the clock", { time: clockTime(roundMs) }),
    describeRounds(settings),
    teams !== null && t("{count, plural, one {# team} other {# teams}}", { count: teams }),
    t("{count, plural, one {# seat} other {# seats}}", { count: maxPlayers }),
    bots > 0 && describeBots(bots, settings),
  ].filter((fact) => typeof fact === "string");
}

/** A room's name. One that the page made from its owner's is in the reader's language. */
export function roomTitle(room: { name: string }): string {
  const name = ownerIn(room.name);
  return room.name === roomNameFor(name)
    ? t("{name}’s pit", { name: shownName(name) })
    : shownName(room.name);
}

/** Whether round wins, rather than points, are what a match is played for. */
export const playedForRounds = ({ roundsToWin, winBy }: Settings): boolean =>
  roundsToWin > 1 || winBy === "last-alive";

/** How many rounds a match has, or `null` if it has one. */
function describeRounds({ roundsToWin, maxRounds }: Settings): string | null {
  if (roundsToWin === 1) return null;
  if (!maxRounds) return t("first to {wins}", { wins: roundsToWin });
  return roundsToWin < maxRounds
    ? t("best of {rounds}", { rounds: maxRounds })
    : t("{count, plural, one {# round} other {# rounds}}", { count: maxRounds });
}

/** Tells someone who waits for a seat when they get one. */
export function describeQueue({ queue }: RoomInfo, id: string | undefined): string {
  const place = queue.indexOf(id ?? "") + 1;
  return place > 1
    ? t(
        "Every seat is taken. You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in line.",
        { place },
      )
    : t("Every seat is taken. You are next.");
}

export function describeRestart({ restartsInMs, text }: { restartsInMs: number; text: string }): string {
  // The line stays in the chat, so it also gives the time of day.
  const time = new Date(Date.now() + restartsInMs).toLocaleTimeString(languageTag(), { timeStyle: "short" });
  const minutes = Math.ceil(restartsInMs / 60_000);
  const warning = t(
    "The server restarts in {minutes, plural, one {# minute} other {# minutes}}, at {time}.",
    { minutes, time },
  );
  return `${warning} ${text}`.trim();
}

function goalOfRound(game: string, settings: Settings, alone: boolean): string {
  const { winBy, teams, roundMs, lives } = settings;
  const mode = modeTextOf(settings);
  if (mode) return mode.goal(game);
  if (winBy === "last-alive" && !alone)
    return teams
      ? t("{game}: be the last team alive", { game })
      : t("{game}: be the last snake alive", { game });
  if (!hasPoints(settings)) return t("{game}: stay alive", { game });
  if (roundMs !== null) {
    const values = { game, time: clockTime(roundMs) };
    if (alone) return t("{game}: eat all you can in {time}", values);
    return teams
      ? t("{game}: score the most as a team in {time}", values)
      : t("{game}: score the most in {time}", values);
  }
  if (alone)
    return lives === 1
      ? t("{game}: eat all you can without crashing", { game })
      : t("{game}: eat all you can", { game });
  return teams ? t("{game}: score the most as a team", { game }) : t("{game}: score the most", { game });
}

/** A match's game and goal in one line. The goal comes from the settings, since a host may have changed them. */
export function describeGoal(
  preset: PresetId,
  settings: Settings,
  snakes: number,
  name: string = t(PRESETS[preset].name),
): string {
  const alone = snakes === 1;
  const rounds = !alone && describeRounds(settings);
  return goalOfRound(name, settings, alone) + (rounds ? ` · ${rounds}` : "");
}
