// What a player has earned, and which stages that opens.

import type { Earnings } from "../hats/hats.ts";
import type { Feats } from "./goals.ts";
import { openerOf, STAGES, type Stage, type StageId } from "./stages.ts";

/** Someone who cannot beat a rival may go on after playing this many attempts to their end. */
export const ATTEMPTS_TO_PASS = 3;

export interface StageRecord {
  /** For each of the stage's goals, whether any attempt has met it. */
  stars: boolean[];
  attempts: number;
}

interface LastAttempt {
  matchId: string;
  feats: Feats;
  /** For each goal, whether this attempt was the first to meet it. */
  newStars: boolean[];
}

/** Stored as JSON, and so a released format. */
export interface LadderRecord {
  stages: Partial<Record<StageId, StageRecord>>;
  lastAttempt: LastAttempt | null;
}

/** What `GET /api/progress` answers. */
export interface Progress extends LadderRecord, Earnings {}

type Stages = LadderRecord["stages"];

export const countStars = (stages: Stages): number =>
  Object.values(stages).flatMap(({ stars }) => stars.filter(Boolean)).length;

const isBeaten = (stages: Stages, { id }: Stage): boolean => stages[id]?.stars[0] ?? false;

const isPassed = (stages: Stages, stage: Stage): boolean =>
  isBeaten(stages, stage) || (stages[stage.id]?.attempts ?? 0) >= ATTEMPTS_TO_PASS;

export function isOpen(stages: Stages, stage: Stage): boolean {
  const before = openerOf(stage);
  return !before || stage.id in stages || isPassed(stages, before);
}

/** The first stage that is not passed; after those, the first that is unbeaten, or that lacks a star. */
export function nextStage(stages: Stages): Stage | undefined {
  return (
    STAGES.find((stage) => !isPassed(stages, stage)) ??
    STAGES.find((stage) => !isBeaten(stages, stage)) ??
    STAGES.find(({ id }) => stages[id]?.stars.includes(false))
  );
}
