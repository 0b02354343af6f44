// Who gets which award.
import { type Award, FEATS, isModeFeat } from "../../../shared/protocol/records.ts";
import type { Performance } from "../../../shared/replay/feats.ts";
import { POINTS_PER_FRUIT } from "../../../shared/rules/scoring.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import type { Game } from "../../../shared/rules/state.ts";

const TOOK_PART: Award = { feat: "tookPart", value: 0, claim: "own" };

/** The least of a feat that is worth a mention. */
function minimumOf(feat: string, { startLength }: Settings): number {
  const minimums: Record<string, number> = {
    comeback: 3 * POINTS_PER_FRUIT,
    length: startLength + 1,
    leadSeconds: 3,
    crashes: 2,
  };
  return minimums[feat] ?? 1;
}

/** The game's own feats come first, since they are what it is about. */
function featsOfMatch(all: readonly Performance[]): string[] {
  const own = all.flatMap(({ feats }) => Object.keys(feats).filter(isModeFeat));
  return [...new Set(own.sort()), ...FEATS];
}

/** All that could truly be said of one snake: its leads, and then the rest, by how near it came to the top. */
function optionsOf({ feats }: Performance, all: readonly Performance[], settings: Settings): Award[] {
  const notable = featsOfMatch(all).filter((feat) => (feats[feat] ?? 0) >= minimumOf(feat, settings));
  const rated = notable.map((feat) => {
    const value = feats[feat] ?? 0;
    const values = all.map((each) => each.feats[feat] ?? 0);
    const top = Math.max(...values);
    const atTop = values.filter((each) => each === top).length;
    const claim = value < top || atTop === all.length ? "own" : atTop > 1 ? "tied" : "best";
    // Crashing and turning are no achievements, so they come after any other feat with the same claim.
    const merit = feat === "crashes" || feat === "turns" ? 0 : value / top;
    return {
      award: { feat, value, claim } satisfies Award,
      rank: { best: 4, tied: 2, own: 0 }[claim] + merit,
    };
  });
  return rated.sort((a, b) => b.rank - a.rank).map(({ award }) => award);
}

const isLead = ({ claim }: Award): boolean => claim !== "own";

/**
 * By snake id. People choose first, those with the fewest leads before the rest, and each takes a feat that is still
 * free if there is one. A computer snake gets only a lead that is left over. Whoever has left gets nothing, though
 * nobody is called the best at what a leaver did better.
 */
export function giveAwards(
  all: readonly Performance[],
  { snakes, settings }: Pick<Game, "snakes" | "settings">,
): Map<string, Award> {
  const stayed = all.filter(({ id }) => snakes.some((snake) => snake.id === id));
  const entrants = stayed.map((each) => {
    const options = optionsOf(each, all, settings);
    return { ...each, options, leads: options.filter(isLead) };
  });
  const featCount = featsOfMatch(all).length;
  const turnOf = ({ computer, leads }: (typeof entrants)[number]): number =>
    (computer ? 2 * featCount : 0) + (leads.length || featCount + 1);
  const awards = new Map<string, Award>();
  const isFree = ({ feat }: Award): boolean => ![...awards.values()].some((award) => award.feat === feat);
  for (const { id, computer, options, leads } of entrants.sort((a, b) => turnOf(a) - turnOf(b))) {
    const award = computer ? leads.find(isFree) : (options.find(isFree) ?? options[0] ?? TOOK_PART);
    if (award) awards.set(id, award);
  }
  return awards;
}
