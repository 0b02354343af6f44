import { PRESETS } from "../../../shared/rules/presets.ts";
import { type CHOICES, MAX_FRIENDS, type RANGES } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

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

const needsOfWaves = ({ lives, maxPlayers }: Settings): Partial<Settings> => ({
  lives: lives ?? PRESETS.horde.settings.lives,
  teams: null,
  winBy: "score",
  roundsToWin: 1,
  ...(maxPlayers > MAX_FRIENDS && { maxPlayers: MAX_FRIENDS }),
});

/** The finer settings, in the order shown. `options` names each of the choice's values in turn. */
export const SETTING_GROUPS: Record<string, SettingField[]> = {
  Board: [
    { name: "width", label: "Width" },
    { name: "height", label: "Height" },
    { toggle: "growsWithPlayers", label: "Grows to suit the crowd" },
    { choice: "edges", label: "Edges", options: ["Solid", "Wrap round"] },
    { toggle: "wallRing", label: "Ring of wall cells" },
    { name: "wallsCloseAfterMs", label: "Walls close in after (s)", empty: "never", unitMs: 1000 },
    { name: "wallsCloseEveryMs", label: "Then a ring every (s)", unitMs: 1000 },
  ],
  Snakes: [
    { name: "tickMs", label: "Milliseconds a move" },
    { choice: "speedUp", label: "Speed-up", options: ["None", "2% a fruit", "By length"] },
    { toggle: "boost", label: "Hold to boost" },
    { name: "startLength", label: "Start length" },
    { name: "maxLength", label: "Longest length", empty: "no limit" },
    { choice: "startShape", label: "Start", options: ["Laid out", "Unrolling"] },
    { toggle: "waitForKey", label: "Alone, wait for a key" },
    { toggle: "trails", label: "Trails never shrink" },
  ],
  Crashes: [
    { name: "lives", label: "Lives", empty: "endless" },
    { name: "extraLifeEvery", label: "Points for an extra life", empty: "none" },
    { name: "respawnMs", label: "Wait to respawn (s)", unitMs: 1000 },
    { name: "spawnShieldMs", label: "Shield at the start (s)", unitMs: 1000 },
    { name: "graceTicks", label: "Moves of grace" },
    { choice: "headOn", label: "Head-on", options: ["Both die", "Longer wins"] },
    { name: "killPoints", label: "Points for a cut-off" },
    { toggle: "botsRespawn", label: "Computer snakes always respawn" },
  ],
  Food: [
    { name: "foodCount", label: "Fruit on the board" },
    { name: "fruitSeed", label: "Same fruit each time, from this number", empty: "random" },
    { choice: "scoring", label: "A fruit scores", options: ["10", "10 a segment"] },
    { toggle: "remains", label: "Remains become food" },
    { name: "hunger", label: "Moves until starving", empty: "never" },
  ],
  Pickups: [{ subset: "pickups", label: "Pickups" }],
  Match: [
    { toggle: "waves", label: "Together against waves", needs: needsOfWaves },
    { name: "maxPlayers", label: "Seats" },
    { name: "teams", label: "Teams", empty: "none" },
    { choice: "winBy", label: "A round goes to", options: ["Best score", "Last alive"] },
    { name: "roundMs", label: "Round length (s)", empty: "no limit", unitMs: 1000 },
    { name: "roundsToWin", label: "Rounds to win" },
    { name: "maxRounds", label: "Most rounds", empty: "no limit" },
    { name: "botsJoinAtScore", label: "Points before computer snakes join" },
    { choice: "lateJoin", label: "Late arrivals join", options: ["At once", "Next round"] },
  ],
};
