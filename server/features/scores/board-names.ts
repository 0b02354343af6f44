// A score board belongs to its settings. If a preset is ever retuned, its new scores go on a new board by themselves.
import { hash } from "node:crypto";
import { upgradeSettings } from "../../../shared/replay/versions.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { rankedSettings } from "../../../shared/rules/ranking.ts";
import type { Settings } from "../../../shared/rules/settings.ts";

/** The fingerprints of the boards that are stored under their preset's bare name. Never edit these. */
const BARE_NAMES: Record<string, string> = {
  arena: "79d83ac2",
  survival: "493ab90a",
  teams: "69f91cc9",
  blockade: "2967a07d",
  duel: "b309072d",
  classic: "0441f6b1",
  arcade: "a5066568",
  wraparound: "b12a5ec2",
  garden: "b6ffdbcb",
};

/** For each setting that came later, the value under which the game plays as it did before. */
const UNCHANGED = upgradeSettings({}, 1);

function fingerprint(settings: Settings): string {
  const telling = rankedSettings(settings).filter(([name, json]) => json !== JSON.stringify(UNCHANGED[name]));
  return hash("sha256", JSON.stringify(telling)).slice(0, 8);
}

/** What the `preset` column of the scores holds for a preset with these settings. */
export function boardName(preset: PresetId, settings: Settings = PRESETS[preset].settings): string {
  const print = fingerprint(settings);
  return print === BARE_NAMES[preset] ? preset : `${preset}@${print}`;
}
