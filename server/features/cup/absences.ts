// What a cup makes of those who are not there.
import type { CupWait } from "../../../shared/features/cup/cup.ts";
import type { Member } from "../../rooms/members/member.ts";
import { type Cup, topTwo } from "./cup.ts";

/** The top two who have seats or, once the wait for them is over, who are present. */
export function finalistsAmong(
  cup: Cup,
  players: readonly Member[],
  waitIsOver: boolean,
): ReturnType<typeof topTwo> {
  const ids = players.flatMap(({ id, away }) => (away && waitIsOver ? [] : id));
  return topTwo(cup, ids);
}

/** What the next game should not start without. */
export function missingFrom({ stage, finalists }: Cup, players: readonly Member[]): CupWait[] {
  const missing: CupWait[] = [];
  if (players.some(({ away, lacksScreen }) => !away && lacksScreen)) missing.push("screen");
  if (stage === "card" && players.some(({ id, away }) => away && finalists.includes(id)))
    missing.push("finalist");
  return missing;
}
