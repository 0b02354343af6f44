// How replays outlive changes to the rules: the old behaviour stays, behind a setting. See docs/replays.md.
import { MENDED } from "../rules/setting-values.ts";

/** Settings as some release stored them. */
export type StoredSettings = Record<string, unknown>;

/** Gives settings of one rules version what they need to play the same under the next. */
export type Upgrade = (settings: StoredSettings) => StoredSettings;

/**
 * Every new setting needs an entry here that gives it the value under which older replays and stored rooms play as
 * they did, such as `(settings) => ({ ...settings, newSetting: false })`. The first entry leads from version 1 to 2.
 * Add to the end, and never edit one that has been released.
 */
const UPGRADES: readonly Upgrade[] = [
  (settings) => ({
    ...settings,
    evenTeams: true,
    botsJoinAtScore: 0,
    anyFirstFruit: true,
    fruitBlocksSpawns: true,
    returnsFromZero: true,
  }),
  (settings) => ({
    ...settings,
    growsWithPlayers: false,
    boost: false,
    pickups: [],
    killPoints: 0,
    helpingHands: [],
    waves: false,
    maxRounds: null,
    spawnShieldMs: 0,
    fruitSeed: null,
  }),
  (settings) => ({ ...settings, leaversLoseWins: true }),
  (settings) => ({ ...settings, turf: false, nests: false }),
];

export const RULES_VERSION = UPGRADES.length + 1;

export function upgradeSettings(
  settings: StoredSettings,
  rulesVersion: number,
  upgrades: readonly Upgrade[] = UPGRADES,
): StoredSettings {
  return upgrades.slice(rulesVersion - 1).reduce((older, upgrade) => upgrade(older), settings);
}

/** The faults that a match keeps if it began under this version of the rules. */
export function faultsOf(rulesVersion: number): Partial<typeof MENDED> {
  const added = Object.entries(upgradeSettings({}, rulesVersion));
  return Object.fromEntries(added.filter(([name]) => name in MENDED));
}
