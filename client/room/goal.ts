import { hasPoints } from "../../shared/rules/points.ts";
import { PRESET_NAMES } from "../../shared/rules/preset-names.ts";
import type { PresetId } from "../../shared/rules/presets.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { t } from "../words/t.ts";
import { clockTime, describeRounds } from "./wording.ts";

function goalOfRound(game: string, settings: Settings, alone: boolean): string {
  const { winBy, teams, roundMs, lives } = settings;
  if (settings.waves) return t("{game}: make the raiders crash into you", { game });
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
  title: string = PRESET_NAMES[preset],
): string {
  const alone = snakes === 1;
  const rounds = !alone && describeRounds(settings);
  return goalOfRound(t(title), settings, alone) + (rounds ? ` · ${rounds}` : "");
}
