// How a finished match changes a player's record.
import { type Feats, meets } from "../../../shared/features/ladder/goals.ts";
import type { LadderRecord, StageRecord } from "../../../shared/features/ladder/progress.ts";
import { findStage, STAGES, type Stage } from "../../../shared/features/ladder/stages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { MatchResult, MatchSpec } from "../../rooms/match/spec.ts";
import { featsIn } from "./feats.ts";

export const EMPTY_RECORD: LadderRecord = { stages: {}, lastAttempt: null };

const UNTRIED: StageRecord = { stars: [false, false, false], attempts: 0 };

interface Attempt {
  matchId: string;
  /** The player's identity. */
  player: string;
  stage: Stage;
  feats: Feats;
}

interface PlayedMatch extends MatchSpec, Pick<MatchResult, "id" | "log" | "finished"> {
  people: readonly { id: string; player: string }[];
}

/** A match is an attempt if a person played a stage in it, to the end. */
export function attemptsIn(match: PlayedMatch): Attempt[] {
  const { id: matchId, challenge, finished, people } = match;
  const stage = challenge?.kind === "stage" && findStage(challenge.stage);
  if (!stage || !finished) return [];
  try {
    return people.map(({ id, player }) => ({ matchId, player, stage, feats: featsIn(match, id) }));
  } catch (error) {
    // A log that does not play earns nothing, and must not keep other matches from being stored.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

export function withAttempt({ stages }: LadderRecord, { matchId, stage, feats }: Attempt): LadderRecord {
  const before = stages[stage.id] ?? UNTRIED;
  const newStars = stage.goals.map((goal, index) => meets(goal, feats) && !before.stars[index]);
  const stars = eitherOf(before.stars, newStars);
  return {
    stages: { ...stages, [stage.id]: { stars, attempts: before.attempts + 1 } },
    lastAttempt: { matchId, feats, newStars },
  };
}

/** Every star and attempt of both. */
export function joinRecords(own: LadderRecord, other: LadderRecord): LadderRecord {
  const stages = { ...own.stages };
  for (const { id } of STAGES) {
    const [ours, theirs] = [stages[id] ?? UNTRIED, other.stages[id]];
    if (!theirs) continue;
    const attempts = ours.attempts + theirs.attempts;
    stages[id] = { stars: eitherOf(ours.stars, theirs.stars), attempts };
  }
  return { stages, lastAttempt: own.lastAttempt ?? other.lastAttempt };
}

function eitherOf(some: readonly boolean[], others: readonly boolean[]): boolean[] {
  return some.map((has, index) => has || !!others[index]);
}
