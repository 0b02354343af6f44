// A room's rules and its past in words, for the screens around a match.
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { clockTime, describeRounds, plural } from "./wording.ts";

export const dateAndTime = (epochMs: number): string =>
  new Date(epochMs).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });

export function describeRules({ settings, lineUp }: RoomInfo): string[] {
  const { width, height, edges, tickMs, lives, roundMs, botLevel, maxPlayers, teams, map } = settings;
  // A server of the first release, which the terminal may meet, tells no line-up.
  const bots = lineUp?.filter(({ computer }) => computer).length ?? settings.bots;
  return [
    `${width}×${height}${settings.growsWithPlayers ? " or larger" : ""}`,
    edges === "wrap" && "wrapping edges",
    map?.includes("#") && "obstacles",
    `${tickMs} ms a move`,
    settings.boost && "boost",
    settings.pickups?.length > 0 && "pickups",
    settings.killPoints > 0 && `${settings.killPoints} for a cut-off`,
    settings.waves && "waves",
    lives === null
      ? "endless lives"
      : settings.waves
        ? "shared lives"
        : lives === 1
          ? "one life"
          : `${lives} lives`,
    roundMs !== null && `${clockTime(roundMs)} on the clock`,
    describeRounds(settings),
    teams !== null && `${teams} teams`,
    plural(maxPlayers, "seat"),
    bots > 0 &&
      plural(
        bots,
        settings.characters.some(({ level }) => level) ? "computer snake" : `${botLevel} computer snake`,
      ),
  ].filter((fact) => typeof fact === "string");
}
