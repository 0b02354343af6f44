// A result in words: its place, and whether it ranked.

import type { LastMatch, RankedResult, Unranked } from "../../../shared/protocol/records.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { helpFor } from "../../../shared/rules/pace.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { hasBoards } from "../../../shared/rules/ranking.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { modeTextOf } from "../../games/text.ts";
import { rich, t } from "../../words/t.ts";
import { ordinal } from "./format.ts";

export const isNewBest = ({ best, score }: RankedResult): boolean => best?.isNew ?? score === best?.score;

export function describeRanking(
  result: RankedResult,
  { board }: LastMatch,
  { preset, settings }: Pick<RoomInfo, "preset" | "settings">,
): string {
  const { unranked, best, score } = result;
  const game = t(PRESETS[preset].name);
  const whatDiffers =
    settings.botLevel === "adaptive"
      ? t("Not ranked: these rivals adapt to you. Create a room to play for the score board.")
      : t("Not ranked: these are not the usual settings of {game}.", { game });
  const reasons: Record<Unranked, string> = {
    "not-a-person": t("Not ranked: programs have no score board."),
    "no-board": hasBoards(preset) ? whatDiffers : t("Not ranked: {game} has no score board.", { game }),
    "stand-in": t("Not ranked: a stand-in steered for more than a few seconds."),
    helped: t("Not ranked: you had a helping hand."),
    pauses: t("Not ranked: the game was paused too often, or for too long."),
    "no-score": t("Not ranked: it takes at least one point."),
    repeat: t("Not ranked: another player made this very run first."),
  };
  if (unranked) return reasons[unranked];
  if (!best || !board) return "";
  const values = { place: ordinal(best.rank), game, company: board.company, score: best.score };
  if (isNewBest(result))
    return t(
      "A personal best: {place} on the {game} board, {company, select, alone {alone} other {with others}}.",
      values,
    );
  if (score >= best.score)
    return t(
      "That equals your best: {place} on the {game} board, {company, select, alone {alone} other {with others}}.",
      values,
    );
  return (
    modeTextOf(settings)?.score?.bestIsStill?.(values) ??
    t(
      "The best is still {score}: {place} on the {game} board, {company, select, alone {alone} other {with others}}.",
      values,
    )
  );
}

/** How many more pauses the running match can take and still rank; `null` if it counts for no board. */
export const pausesLeft = ({ ranked, pausesAllowed, pauses }: RoomInfo): number | null =>
  ranked ? pausesAllowed - pauses : null;

/** Whether the present pause is the one too many. The score still ranks unless play goes on. */
export const isLastChance = (room: RoomInfo): boolean => room.phase === "paused" && pausesLeft(room) === -1;

/** Whether a player's score would rank if they left the running match now. */
export const canStillRank = (room: RoomInfo, id: string): boolean =>
  !room.assisted.includes(id) &&
  !helpFor(room.settings, id) &&
  (isLastChance(room) || (pausesLeft(room) ?? -1) >= 0);

export const describePoints = (count: number): string =>
  t("{count, plural, one {{count} point} other {{count} points}}", { count });

/** A score in its game's unit. */
export const describeScore = (settings: Settings, score: number): string =>
  (modeTextOf(settings)?.score?.amount ?? describePoints)(score);

/** The same, where `figure` is an element that holds the number. */
export const wordScore = <Part>(settings: Settings, figure: Part, count: number): Part | string =>
  modeTextOf(settings)?.score?.medal({ figure, count }) ??
  rich("{figure} {count, plural, one {point} other {points}}", { figure, count });

export const describeSegments = (count: number): string =>
  t("{count, plural, one {{count} segment} other {{count} segments}}", { count });

/** Compares a result with the best that this browser had before it, which is 0 if it had none. */
export function describeOwnBest(
  result: number,
  before: number,
  describeAmount: (count: number) => string,
): string {
  const amount = describeAmount(before || result);
  if (before === 0) return result > 0 ? t("Your best so far on this device: {amount}.", { amount }) : "";
  if (result > before) return t("A new best on this device, up from {amount}!", { amount });
  return result === before
    ? t("That equals your best on this device: {amount}.", { amount })
    : t("Your best on this device: {amount}.", { amount });
}

export interface Placing {
  place: number;
  /** How many snakes or teams there are. */
  of: number;
  shared: boolean;
}

/** Such as "Joint 2nd of 5". `place` is the ordinal, or an element that holds it. */
export const wordPlace = <Part>({ of, shared }: Placing, place: Part): Part | string =>
  shared
    ? rich("Joint {place} of {total}", { place, total: of })
    : rich("{place} of {total}", { place, total: of });

export const describePlace = (placing: Placing): string => wordPlace(placing, ordinal(placing.place));
