// Whether a result ranked, and where or why not, in words.
import type { LastMatch, RankedResult, Unranked } from "../../shared/protocol/records.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { hasBoards, MAX_RANKED_PAUSES } from "../../shared/rules/ranking.ts";
import { ordinal, plural } from "./wording.ts";

export const isNewBest = ({ best, score }: RankedResult): boolean => best?.isNew ?? score === best?.score;

export function describeRanking(
  result: RankedResult,
  { board }: LastMatch,
  { preset, settings }: Pick<RoomInfo, "preset" | "settings">,
): string {
  const { unranked, best, score } = result;
  const game = PRESETS[preset].name;
  const whatDiffers =
    settings.botLevel === "adaptive"
      ? "these rivals adapt to you. Create a room to play for the score board"
      : `these are not the usual settings of ${game}`;
  const reasons: Record<Unranked, string> = {
    "not-a-person": "programs have no score board",
    "no-board": hasBoards(preset) ? whatDiffers : `${game} has no points`,
    "stand-in": "a stand-in steered for more than a few seconds",
    helped: "you had a helping hand",
    pauses: `the game was paused more than ${MAX_RANKED_PAUSES} times`,
    "no-score": "it takes at least one point",
  };
  if (unranked) return `Not ranked: ${reasons[unranked]}.`;
  if (!best || !board) return "";
  const place = `${ordinal(best.rank)} on the ${game} board, ${board.company === "alone" ? "alone" : "with others"}`;
  if (isNewBest(result)) return `A personal best: ${place}.`;
  return score < best.score
    ? `The best is still ${settings.waves ? "wave " : ""}${best.score}: ${place}.`
    : `That equals your best: ${place}.`;
}

/** Compares a result with the best that this browser had before it, which is 0 if it had none. */
export function describeOwnBest(result: number, before: number, unit: string): string {
  const amount = (count: number): string => (unit === "wave" ? `wave ${count}` : plural(count, unit));
  if (result > before)
    return before > 0
      ? `A new best on this device, up from ${amount(before)}!`
      : `Your best so far on this device: ${amount(result)}.`;
  if (before === 0) return "";
  return `${result === before ? "That equals your best" : "Your best"} on this device: ${amount(before)}.`;
}
