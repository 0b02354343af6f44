// What a trial shows, in plain sentences.
import { boutSettings, type Result } from "../../../../shared/features/workshop/referee.ts";
import { leadOf, wilson } from "../../../../shared/statistics.ts";
import { msg } from "../../../../shared/words.ts";
import { t } from "../../../words/t.ts";
import { changesOf, countOf, type Trial } from "./trial.ts";
import type { LossCause } from "./watch.ts";

export const LOSS_NAMES: Record<LossCause, string> = {
  fault: msg("A mistake in the program"),
  trapped: msg("Trapped, with no free cell"),
  "head-on": msg("Lost a head-on"),
  wall: msg("Hit the wall"),
  obstacle: msg("Hit an obstacle"),
  self: msg("Ran into itself"),
  body: msg("Ran into another snake"),
  hunger: msg("Starved"),
  caught: msg("Caught by the nest"),
  trail: msg("Its trail was cut"),
  score: msg("Had fewer points"),
};

export const hasWinners = ({ preset }: Trial): boolean => !boutSettings(preset).waves;

export function describeLead({ games }: Trial): string {
  const lead = leadOf(countOf(games, "won"), countOf(games, "lost"));
  if (lead === "ahead") return t("Your snake is the stronger one.");
  if (lead === "behind") return t("The rival is the stronger one.");
  return t("Too close to call: luck alone could explain this result.");
}

/** The 95% interval for a result, in games out of 100 and rounded outward. */
function rangeOf({ games }: Trial, result: Result): [number, number] {
  const [, low, high] = wilson(countOf(games, result), games.length);
  return [Math.max(0, Math.floor(100 * low)), Math.min(100, Math.ceil(100 * high))];
}

export function describeInterval(trial: Trial): string {
  const [[a, b], [c, d]] = [rangeOf(trial, "won"), rangeOf(trial, "lost")];
  return t(
    "In the long run, your snake would very likely win {a} to {b} games in 100, and lose {c} to {d}.",
    {
      a,
      b,
      c,
      d,
    },
  );
}

export function describeChange(now: Trial, before: Trial): [verdict: string, detail: string] {
  const { better, worse } = changesOf(now, before);
  const detail = t(
    "That code won {won}. With the same luck, this code did better in {better, plural, one {# game} other {# games}} and worse in {worse}.",
    { won: countOf(before.games, "won"), better, worse },
  );
  const lead = leadOf(better, worse);
  if (lead === "ahead") return [t("Better than the code you tried before!"), detail];
  if (lead === "behind") return [t("Worse than the code you tried before."), detail];
  return [t("Better than the code you tried before? Too close to call."), detail];
}

export function describeScore({ games }: Trial): string {
  const total = games.reduce((sum, { score }) => sum + score, 0);
  return t("Average score: {score, number}", { score: Math.round(total / games.length) });
}
