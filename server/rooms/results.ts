import type { Company, Result } from "../../shared/protocol/records.ts";
import type { PresetId } from "../../shared/rules/presets.ts";
import { isRanked } from "../../shared/rules/presets.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Match } from "./match.ts";

/** How one snake did. */
export interface Finisher extends Result {
  /** Set if the score is all a person's own doing. */
  identity: string | null;
}

/** All that is stored of a match. */
export interface EndedMatch {
  id: string;
  code: string;
  preset: PresetId;
  settings: Settings;
  seed: number;
  log: Uint8Array;
  finished: boolean;
  results: Result[];
  company: Company;
  /** The scores that go on a board. */
  records: { player: string; name: string; score: number }[];
}

/** A stopped match ranks too: its scores were earned under the same rules, in less time. */
export function sumUp(code: string, preset: PresetId, match: Match): EndedMatch {
  const { id, seed, game, cast, recorder, phase } = match;
  const finishers = cast.finishers.sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  const ranking = isRanked(preset, game.settings) ? finishers : [];
  return {
    id,
    code,
    preset,
    settings: game.settings,
    seed,
    log: recorder.bytesFrom(0),
    finished: phase === "results",
    results: finishers.map(({ name, score, bot, won }) => ({ name, score, bot, won })),
    company: cast.hadCompany ? "together" : "alone",
    records: ranking.flatMap(({ identity, name, score }) =>
      identity ? { player: identity, name, score } : [],
    ),
  };
}
