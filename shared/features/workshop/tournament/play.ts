// Plays one game of a tournament, as the teacher's browser does.
import type { PresetId } from "../../../rules/presets.ts";
import type { Runner } from "../program.ts";
import { type Bout, idOfSide, opening, playBout } from "../referee.ts";
import type { Fixture } from "./fixtures.ts";
import { type GameReport, type Outcome, type Pair, TOURNAMENT_LIMITS } from "./tournament.ts";

/** The name that programs see on a side's snake. With the entry's own, friends could let each other win. */
export const nameOfSide = (index: number): string => idOfSide(index).toUpperCase();

export function forfeitOf(first: boolean, second: boolean): Outcome {
  if (first && second) return "both-failed";
  return first ? "first-failed" : "second-failed";
}

function outcomeOf({ faults: [first, second], results }: Bout): Outcome {
  if (first || second) return forfeitOf(!!first, !!second);
  if (results[0] === results[1]) return "draw";
  return results[0] === "won" ? "first" : "second";
}

/** A side is `null` for an entry that has been removed. Then nothing is played. It rejects only if a runner does. */
export async function playGame(
  preset: PresetId,
  { id, seed }: Fixture,
  [first, second]: Pair<{ source: string; runner: Runner } | null>,
): Promise<{ report: GameReport; bout: Bout | null }> {
  if (!first || !second)
    return {
      report: { id, outcome: forfeitOf(!first, !second), faults: [null, null], log: null },
      bout: null,
    };
  const sides = [first, second].map((side, index) => ({ ...side, name: nameOfSide(index) }));
  const bout = await playBout(opening(preset, seed, sides), sides);
  const bytes = bout.replay.log;
  const log = bytes.length <= TOURNAMENT_LIMITS.logBytes ? [...bytes] : null;
  return { report: { id, outcome: outcomeOf(bout), faults: bout.faults as GameReport["faults"], log }, bout };
}
