// Checks a lesson by playing its games.
import { boutSettings, type Side } from "../../../../shared/features/workshop/referee.ts";
import { type Series, type Step, type Watched, watchGame } from "../trial/watch.ts";
import type { Lesson } from "./lessons.ts";
import { fails, type Mistake } from "./mistakes.ts";

export interface Verdict {
  /** How many games were played, and how many of them had no mistake. */
  played: number;
  good: number;
  /** The first bad game after a fail, and the first good one after a pass. */
  game: Watched;
  /** `null` after a pass. */
  mistake: Mistake | null;
}

export function seriesOf({ boards, until }: Lesson, sides: readonly Side[], number: number): Series {
  const settings = { ...boutSettings("duel"), ...boards?.[number % boards.length] };
  return { preset: "duel", settings, sides, until };
}

function mistakeIn({ judges }: Lesson, game: Watched, steps: readonly Step[]): Mistake | null {
  return [fails, ...judges].map((judge) => judge(game, steps)).find(Boolean) ?? null;
}

/** It ends as soon as the verdict is sure, or at a fault. The verdict means nothing once it has been `stopped`. */
export async function checkLesson(
  lesson: Lesson,
  sides: readonly Side[],
  stopped: AbortSignal,
  onProgress?: (played: number) => void,
): Promise<Verdict> {
  const { games, needed = games } = lesson;
  let good = 0;
  let firstGood: Pick<Verdict, "game" | "mistake"> | undefined;
  let firstBad: typeof firstGood;
  for (let played = 1; ; played++) {
    const steps: Step[] = [];
    const series = seriesOf(lesson, sides, played - 1);
    const game = await watchGame(series, played - 1, stopped, (step) => steps.push(step));
    const mistake = mistakeIn(lesson, game, steps);
    if (game.fault || stopped.aborted) return { played, good, game, mistake };
    if (mistake) firstBad ??= { game, mistake };
    else {
      good++;
      firstGood ??= { game, mistake };
    }
    const decided = good >= needed ? firstGood : played - good > games - needed && firstBad;
    if (decided) return { played, good, ...decided };
    onProgress?.(played);
  }
}
