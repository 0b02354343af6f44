// How a cup's game ended, in the same words for the room and for the cup's page.
import type { CupRow, GameOutcome } from "../../shared/protocol/cup.ts";
import { isolate, ordinal } from "./wording.ts";

const nameOf = (table: readonly CupRow[], id: string | undefined): string =>
  isolate(table.find((row) => row.id === id)?.name ?? "Someone");

/** Names the best in the table. Computer snakes have no row there, and so go unnamed. */
export function describeGameOutcome(
  { skipped, best, place }: GameOutcome,
  table: readonly CupRow[],
  you: string | null = null,
): string {
  if (skipped) return "Skipped by the host";
  if (place === null) return "Nobody scored";
  const isYou = best.some((id) => id === you);
  const first = isYou ? "You" : nameOf(table, best[0]);
  const who = best.length > 1 ? `${first} and ${best.length - 1} more` : first;
  if (place > 1)
    return `${who} came ${ordinal(place)}, behind ${place === 2 ? "a computer snake" : "computer snakes"}`;
  return `${who} ${isYou || best.length > 1 ? "win" : "wins"}`;
}

/** Why the champion is not simply the final's winner, where that is so. */
export function explainFinal(last: GameOutcome | null, table: readonly CupRow[]): string | null {
  if (!last?.isFinal) return null;
  if (last.skipped) return "The host skipped the final, so the cup went to its leader.";
  return last.forfeitedBy
    ? `${nameOf(table, last.forfeitedBy)} was away at the end of the final, and a stand-in cannot win it.`
    : null;
}
