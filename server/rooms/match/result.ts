// What a match comes to for each snake: its place, its award, and whether its score ranks.
import type { PlacedResult, Unranked } from "../../../shared/protocol/records.ts";
import type { Performance } from "../../../shared/replay/feats.ts";
import { helpFor } from "../../../shared/rules/pace.ts";
import type { Game } from "../../../shared/rules/state.ts";
import { giveAwards } from "./awards.ts";
import type { Roster } from "./roster.ts";
import type { Finisher, MatchResult } from "./spec.ts";

interface PlayedMatch extends Pick<MatchResult, "id" | "spec" | "log" | "finished"> {
  game: Game;
  roster: Roster;
  performances: readonly Performance[];
  /** Whether a stand-in has steered this snake for too long. */
  wasAssisted(id: string): boolean;
  pausesPlayedOn: number;
}

/** A stopped match ranks too: its scores were earned under the same rules, in less time. */
function whyUnranked(
  { spec, wasAssisted, pausesPlayedOn }: PlayedMatch,
  { id, bot, score }: PlacedResult,
  identity: string | null,
): Unranked | null {
  if (bot) return "not-a-person";
  if (!spec.ranked) return "no-board";
  if (!identity || wasAssisted(id)) return "stand-in";
  if (helpFor(spec.settings, id)) return "helped";
  if (pausesPlayedOn > spec.pausesAllowed) return "pauses";
  return score > 0 ? null : "no-score";
}

export function resultOf(match: PlayedMatch): MatchResult {
  const { id, spec, log, finished, game, roster, performances } = match;
  const { company, cast } = roster;
  const awards = finished ? giveAwards(performances, game) : null;
  const finishers = roster.results.map((result): Finisher => {
    const identity = roster.identityOf(result.id);
    return {
      ...result,
      award: awards?.get(result.id) ?? null,
      length: performances.find((each) => each.id === result.id)?.feats.length ?? null,
      identity,
      assisted: match.wasAssisted(result.id),
      unranked: whyUnranked(match, result, identity),
    };
  });
  const looks = Object.fromEntries(
    [...roster.badges].map(([id, { colour, pattern }]) => [id, { colour, pattern }]),
  );
  return { id, spec, log, finished, company, finishers, cast, looks };
}
