// Whether a result ranked, and where or why not, in words.
import type { LastMatch, RankedResult, Unranked } from "../../shared/protocol/records.ts";
import { PRESETS, type PresetId } from "../../shared/rules/presets.ts";
import { hasBoards, MAX_RANKED_PAUSES } from "../../shared/rules/ranking.ts";
import { ordinal } from "./wording.ts";

export function describeRanking(
  { unranked, best, score }: RankedResult,
  { board }: LastMatch,
  preset: PresetId,
): string {
  const game = PRESETS[preset].name;
  const reasons: Record<Unranked, string> = {
    "not-a-person": "programs have no score board",
    "no-board": hasBoards(preset) ? `these are not ${game}’s own settings` : `${game} has no points`,
    "stand-in": "a stand-in steered for more than a few seconds",
    pauses: `the game was paused more than ${MAX_RANKED_PAUSES} times`,
    "no-score": "it takes at least one point",
  };
  if (unranked) return `Not ranked: ${reasons[unranked]}.`;
  if (!best || !board) return "";
  const place = `${ordinal(best.rank)} on the ${game} board, ${board.company === "alone" ? "alone" : "with others"}`;
  return score < best.score ? `The best is still ${best.score}: ${place}.` : `A personal best: ${place}.`;
}
