import { hasPoints } from "../../shared/rules/points.ts";
import { PRESET_NAMES } from "../../shared/rules/preset-names.ts";
import type { PresetId } from "../../shared/rules/presets.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { capitalize, clockTime, describeRounds } from "./wording.ts";

function goalOfRound(settings: Settings, alone: boolean): string {
  const { winBy, teams, roundMs, lives } = settings;
  if (settings.waves) return "make the raiders crash into you";
  const inTime = roundMs === null ? "" : ` in ${clockTime(roundMs)}`;
  if (winBy === "last-alive" && !alone) return `be the last ${teams === null ? "snake" : "team"} alive`;
  if (!hasPoints(settings)) return "stay alive";
  if (alone) return `eat all you can${inTime || (lives === 1 ? " without crashing" : "")}`;
  return `score the most${teams === null ? "" : " as a team"}${inTime}`;
}

/** A match's game and goal in one line. The goal comes from the settings, since a host may have changed them. */
export function describeGoal(
  preset: PresetId,
  settings: Settings,
  snakes: number,
  title = PRESET_NAMES[preset],
): string {
  const alone = snakes === 1;
  const rounds = !alone && describeRounds(settings);
  return `${title}: ${goalOfRound(settings, alone)}${rounds ? `. ${capitalize(rounds)}` : ""}`;
}
