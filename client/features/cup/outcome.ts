// How a cup's game ended, in the same words for the room and for the cup's page.
import type { CupRow, GameOutcome } from "../../../shared/features/cup/cup.ts";
import { isolate, ordinal } from "../../room/wording/format.ts";
import { listOf, t } from "../../words/t.ts";

/** Only someone who was kicked or banned has a result and no row. */
const nameOf = (table: readonly CupRow[], id: string | undefined): string =>
  isolate(table.find((row) => row.id === id)?.name ?? t("A removed player"));

/** Names the best in the table. Computer snakes have no row there, and so go unnamed. */
export function describeGameOutcome(
  { skipped, best, place, noWinner }: GameOutcome,
  table: readonly CupRow[],
  you: string | null = null,
): string {
  if (skipped) return t("Skipped by the host");
  if (place === null) return t("Nobody scored");
  if (noWinner && place === 1) return noWinner === "draw" ? t("A draw") : t("No winner");
  const named = best.find((id) => table.some((row) => row.id === id));
  const isYou = best.some((id) => id === you);
  const values = {
    name: nameOf(table, named),
    others: Math.max(0, best.length - 1),
    place: ordinal(place),
    ahead: place - 1,
  };
  if (place > 1)
    return isYou
      ? t(
          "{others, plural, =0 {You came {place}} other {You and # more came {place}}}, behind {ahead, plural, one {a computer snake} other {computer snakes}}",
          values,
        )
      : t(
          "{others, plural, =0 {{name} came {place}} other {{name} and # more came {place}}}, behind {ahead, plural, one {a computer snake} other {computer snakes}}",
          values,
        );
  return isYou
    ? t("{others, plural, =0 {You win} other {You and # more win}}", values)
    : t("{others, plural, =0 {{name} wins} other {{name} and # more win}}", values);
}

/** More names than these make too long a heading. */
const NAMED_CHAMPIONS = 3;

export const describeSharedCup = (champions: readonly CupRow[]): string =>
  champions.length > NAMED_CHAMPIONS
    ? t("{players, plural, other {# players share the cup!}}", { players: champions.length })
    : t("{names} share the cup!", { names: listOf(champions.map(({ name }) => isolate(name))) });

/** Why the champion is not simply the final's winner, where that is so. */
export function explainFinal(last: GameOutcome | null, table: readonly CupRow[]): string | null {
  if (!last?.isFinal) return null;
  if (last.skipped) return t("The host skipped the final, so the cup went to its leader.");
  if (last.forfeitedBy)
    return t("{name} was away at the end of the final, and a stand-in cannot win it.", {
      name: nameOf(table, last.forfeitedBy),
    });
  return last.noWinner === "draw" && last.best.length === 1
    ? t("The final was a draw, so the cup went to whoever was ahead.")
    : null;
}
