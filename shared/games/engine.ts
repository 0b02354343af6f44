// The rules and the computer snakes of each game in `index.ts`. They are listed apart, because only what runs a match
// needs them, and the page's first load does not.
import type { Settings } from "../rules/settings.ts";
import type { GameMode, ModeRules } from "../rules/state.ts";
import { hordeBots } from "./horde/bots.ts";
import { hordeRules } from "./horde/waves.ts";
import { MODES, type ModeId, modeIdOf } from "./index.ts";
import type { Hindsight, ModeBots } from "./mode.ts";
import { nestsBots } from "./nests/bots/index.ts";
import { nestsHindsight } from "./nests/hindsight.ts";
import { nestsRules } from "./nests/rules.ts";
import { turfBots } from "./turf/bots/index.ts";
import { turfHindsight } from "./turf/hindsight.ts";
import { turfRules } from "./turf/rules.ts";

const ENGINES: Record<ModeId, { rules: ModeRules; bots?: ModeBots; hindsight?: Hindsight }> = {
  horde: { rules: hordeRules, bots: hordeBots },
  nests: { rules: nestsRules, bots: nestsBots, hindsight: nestsHindsight },
  turf: { rules: turfRules, bots: turfBots, hindsight: turfHindsight },
};

/** The rules of the game that these settings turn on, if any. */
export function modeRulesOf(settings: Settings): GameMode | null {
  const id = modeIdOf(settings);
  if (!id) return null;
  const { isCooperative, keepsScore, countsCutOffs, passesThrough } = MODES[id];
  return { ...ENGINES[id].rules, isCooperative, keepsScore, countsCutOffs, passesThrough };
}

export function hindsightOf(settings: Settings): Hindsight | undefined {
  const id = modeIdOf(settings);
  return id && ENGINES[id].hindsight;
}

export function modeBotsOf(settings: Settings): ModeBots | undefined {
  const id = modeIdOf(settings);
  return id && ENGINES[id].bots;
}
