import { ALL_MODES, MODE_IDS, MODES, type ModeId } from "../../../shared/games/index.ts";
import type { Mode } from "../../../shared/games/mode.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { type CHOICES, PICKUPS, type Pickup, type RANGES } from "../../../shared/rules/setting-values.ts";
import type { Settings, Switch } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";
import type { ModeText } from "../../games/mode-text.ts";
import { MODE_TEXTS, modeTextOf } from "../../games/text.ts";

export interface NumberSetting {
  name: keyof typeof RANGES;
  label: string;
  /** What an empty field means, where the setting may be `null`. */
  empty?: string;
  /** For a time that is not shown in milliseconds, how many of them make the shown unit. */
  unitMs?: number;
}

export type SettingField =
  | NumberSetting
  | { choice: keyof typeof CHOICES; label: string; options: string[] }
  | { subset: "pickups"; label: string }
  /** `needs` gives the other settings that must change for it to be turned on. */
  | { toggle: Switch; label: string; needs?(settings: Settings): Partial<Settings> };

function toggleOf(id: ModeId): SettingField {
  const [{ setting }, { toggle, fixedSettings = [] }]: [Mode, ModeText] = [MODES[id], MODE_TEXTS[id]];
  const fixed = Object.fromEntries([
    ...ALL_MODES.map((mode) => [mode.setting, false]),
    ...fixedSettings.map((name) => [name, PRESETS[id].settings[name]]),
  ]);
  return {
    toggle: setting,
    label: toggle.label,
    needs: (settings) => ({ ...fixed, ...toggle.needs?.(settings) }),
  };
}

function settingOf(field: SettingField): keyof Settings {
  if ("name" in field) return field.name;
  if ("choice" in field) return field.choice;
  return "subset" in field ? field.subset : field.toggle;
}

/** The pickups on offer: those that the game's switch would leave on. */
export const pickupsFor = (settings: Settings): readonly Pickup[] =>
  modeTextOf(settings)?.toggle.needs?.({ ...settings, pickups: [...PICKUPS] }).pickups ?? PICKUPS;

/** The groups and fields that make sense in the game that these settings turn on. */
export function settingGroupsFor(settings: Settings): [legend: string, fields: SettingField[]][] {
  const fixed = modeTextOf(settings)?.fixedSettings ?? [];
  return Object.entries(SETTING_GROUPS).flatMap(([legend, all]) => {
    const fields = all.filter((field) => !fixed.includes(settingOf(field)));
    return fields.length > 0 ? [[legend, fields]] : [];
  });
}

/** The finer settings, in the order shown. `options` names each of the choice's values in turn. */
export const SETTING_GROUPS: Record<string, SettingField[]> = {
  [msg("Board")]: [
    { name: "width", label: msg("Width") },
    { name: "height", label: msg("Height") },
    { toggle: "growsWithPlayers", label: msg("Grows to suit the crowd") },
    { choice: "edges", label: msg("Edges"), options: [msg("Solid"), msg("Wrap round")] },
    { toggle: "wallRing", label: msg("Ring of wall cells") },
    { name: "wallsCloseAfterMs", label: msg("Walls close in after (s)"), empty: msg("never"), unitMs: 1000 },
    { name: "wallsCloseEveryMs", label: msg("Then a ring every (s)"), unitMs: 1000 },
  ],
  [msg("Snakes")]: [
    { name: "tickMs", label: msg("Milliseconds a move") },
    {
      choice: "speedUp",
      label: msg("Speed-up"),
      options: [msg("None"), msg("2% a fruit"), msg("By length")],
    },
    { toggle: "boost", label: msg("Hold to boost") },
    { name: "startLength", label: msg("Start length") },
    { name: "maxLength", label: msg("Longest length"), empty: msg("no limit") },
    { choice: "startShape", label: msg("Start shape"), options: [msg("Laid out"), msg("Unrolling")] },
    { toggle: "waitForKey", label: msg("Alone, wait for a key") },
    { toggle: "trails", label: msg("Trails never shrink") },
  ],
  [msg("Crashes")]: [
    { name: "lives", label: msg("Lives"), empty: msg("endless") },
    { name: "extraLifeEvery", label: msg("Points for an extra life"), empty: msg("none") },
    { name: "respawnMs", label: msg("Wait to respawn (s)"), unitMs: 1000 },
    { name: "spawnShieldMs", label: msg("Shield at the start (s)"), unitMs: 1000 },
    { name: "graceTicks", label: msg("Moves of grace") },
    { choice: "headOn", label: msg("Head-on"), options: [msg("Both die"), msg("Longer wins")] },
    { name: "killPoints", label: msg("Points for a cut-off") },
    { toggle: "botsRespawn", label: msg("Computer snakes always respawn") },
  ],
  [msg("Food")]: [
    { name: "foodCount", label: msg("Fruit on the board") },
    { name: "fruitSeed", label: msg("Same fruit each time, from this number"), empty: msg("random") },
    { choice: "scoring", label: msg("A fruit scores"), options: [msg("10"), msg("10 a segment")] },
    { toggle: "remains", label: msg("Remains become food") },
    { name: "hunger", label: msg("Moves until starving"), empty: msg("never") },
  ],
  [msg("Pickups")]: [{ subset: "pickups", label: msg("Pickups") }],
  [msg("Match")]: [
    ...MODE_IDS.map(toggleOf),
    { name: "maxPlayers", label: msg("Seats") },
    { name: "teams", label: msg("Teams"), empty: msg("none") },
    { choice: "winBy", label: msg("A round goes to"), options: [msg("Best score"), msg("Last alive")] },
    { name: "roundMs", label: msg("Round length (s)"), empty: msg("no limit"), unitMs: 1000 },
    { name: "roundsToWin", label: msg("Rounds to win") },
    { name: "maxRounds", label: msg("Most rounds"), empty: msg("no limit") },
    { name: "botsJoinAtScore", label: msg("Points before computer snakes join") },
    { choice: "lateJoin", label: msg("Late arrivals join"), options: [msg("At once"), msg("Next round")] },
  ],
};
