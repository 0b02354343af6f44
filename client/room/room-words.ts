// A room's rules and its past in words, for the screens around a match.
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { languageTag, t } from "../words/t.ts";
import { clockTime, describeRounds } from "./wording.ts";

export const dateAndTime = (epochMs: number): string =>
  new Date(epochMs).toLocaleString(languageTag(), { dateStyle: "short", timeStyle: "short" });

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

export function describeRules({ settings, lineUp }: RoomInfo): string[] {
  const { width, height, edges, tickMs, lives, roundMs, maxPlayers, teams, map } = settings;
  // A server of the first release, which the terminal may meet, tells no line-up.
  const bots = lineUp?.filter(({ computer }) => computer).length ?? settings.bots;
  return [
    settings.growsWithPlayers ? t("{width}×{height} or larger", { width, height }) : `${width}×${height}`,
    edges === "wrap" && t("wrapping edges"),
    map?.includes("#") && t("obstacles"),
    t("{ms} ms a move", { ms: tickMs }),
    settings.boost && t("boost"),
    settings.pickups?.length > 0 && t("pickups"),
    settings.killPoints > 0 && t("{points} for a cut-off", { points: settings.killPoints }),
    settings.waves && t("waves"),
    lives === null
      ? t("endless lives")
      : settings.waves
        ? t("shared lives")
        : t("{count, plural, one {one life} other {# lives}}", { count: lives }),
    roundMs !== null && t("{time} on the clock", { time: clockTime(roundMs) }),
    describeRounds(settings),
    teams !== null && t("{count, plural, one {# team} other {# teams}}", { count: teams }),
    t("{count, plural, one {# seat} other {# seats}}", { count: maxPlayers }),
    bots > 0 && describeBots(bots, settings),
  ].filter((fact) => typeof fact === "string");
}
