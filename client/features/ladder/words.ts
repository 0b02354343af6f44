// What the ladder says about each stage and each goal.

import type { Temperament } from "../../../shared/bots/model/styles.ts";
import type { CountedGoal, Goal } from "../../../shared/features/ladder/goals.ts";
import type { Stage, StageId } from "../../../shared/features/ladder/stages.ts";
import type { BotLevel } from "../../../shared/rules/setting-values.ts";
import { msg } from "../../../shared/words.ts";
import { t } from "../../words/t.ts";

interface StageWords {
  title: string;
  /** How the stage is won, and what to learn from it. */
  lesson: string;
}

export const STAGE_WORDS: Record<StageId, StageWords> = {
  fruit: {
    title: msg("First bites"),
    lesson: msg("Eat more fruit than Slinky in a minute. Before a crash you get a moment to turn away."),
  },
  edges: {
    title: msg("Round the back"),
    lesson: msg(
      "Leave by an open edge, and you come back on the far side. That is often the short way to a fruit.",
    ),
  },
  obstacles: {
    title: msg("The orchard"),
    lesson: msg("A crash costs you time while Nibbles eats on. Look past the fruit, and plan your way out."),
  },
  portals: {
    title: msg("Over the river"),
    lesson: msg(
      "Go in at a portal, and you come out at its twin, heading the same way. Beat Ziti to the far bank.",
    ),
  },
  boost: {
    title: msg("The racetrack"),
    lesson: msg(
      "Hold the boost to go twice as fast. A short burst after each fruit is free, but holding on costs points.",
    ),
  },
  "cut-offs": {
    title: msg("Cut them off"),
    lesson: msg(
      "A rival that runs into you is worth five fruit. Draw level, boost ahead, and turn across its nose.",
    ),
  },
  pickups: {
    title: msg("The funfair"),
    lesson: msg("Pickups lie about for a few seconds only. A magnet or a golden fruit can turn the race."),
  },
  walls: {
    title: msg("The squeeze"),
    lesson: msg(
      "The walls close in, and the last snake alive takes the round. Get to the middle first. Win two rounds.",
    ),
  },
  remains: {
    title: msg("Leftovers"),
    lesson: msg(
      "A snake that crashes turns into fruit. Be first to the heap, and do not become one. The best score wins.",
    ),
  },
  trails: {
    title: msg("Fenced in"),
    lesson: msg("Trails never shrink here. Fence off more room than you leave to Zigzag. Win two rounds."),
  },
  "head-on": {
    title: msg("Nose to nose"),
    lesson: msg(
      "When two heads meet, the longer snake lives. Eat first, and then pick the fight. Win two rounds.",
    ),
  },
  frenzy: {
    title: msg("All at once"),
    lesson: msg("Boosts, portals, pickups and a crowd. Use all that you have learnt to get the best score."),
  },
  space: {
    title: msg("Every cell counts"),
    lesson: msg(
      "Knot thinks ahead. Once you are walled apart, hug the walls and waste no cell. Win two rounds.",
    ),
  },
  hunger: {
    title: msg("The empty cellar"),
    lesson: msg(
      "A snake that does not eat starves. Keep yourself between Hula and the fruit. Win two rounds.",
    ),
  },
  champion: {
    title: msg("The champion"),
    lesson: msg(
      "Helix sees every trap coming. Stay longer, keep the middle, and leave it no good move. Win two rounds.",
    ),
  },
  turf: {
    title: msg("Stake your claim"),
    lesson: msg(
      "Leave your land and loop back to claim more. Turn for home before Lasso can reach your trail. The most land wins.",
    ),
  },
  nests: {
    title: msg("Bring it home"),
    lesson: msg(
      "Only what you bring to your nest scores. Steal from Pretzel’s nest while it is away, and guard your own.",
    ),
  },
};

export const TEMPERAMENT_WORDS: Record<Temperament, string> = {
  forager: msg("Cares for nothing but fruit."),
  hunter: msg("Stays close, and tries to cut you off."),
  "wall-hugger": msg("Keeps to the edge."),
};

export const LEVEL_WORDS: Record<BotLevel, string> = {
  easy: msg("Often daydreams."),
  medium: msg("Makes few mistakes."),
  hard: msg("Thinks a move or two ahead."),
  expert: msg("Thinks far ahead."),
};

const COUNTED_GOALS: Record<CountedGoal["kind"], (count: number) => string> = {
  fruit: (count) => t("{count, plural, one {Eat # fruit} other {Eat # fruit}}", { count }),
  edges: (count) => t("{count, plural, one {Cross an edge # time} other {Cross an edge # times}}", { count }),
  portals: (count) => t("{count, plural, one {Go through # portal} other {Go through # portals}}", { count }),
  boost: (count) => t("{count, plural, one {Boost for # move} other {Boost for # moves}}", { count }),
  "cut-offs": (count) => t("{count, plural, one {Cut off # rival} other {Cut off # rivals}}", { count }),
  pickups: (count) => t("{count, plural, one {Take # pickup} other {Take # pickups}}", { count }),
  length: (count) => t("{count, plural, one {Grow to # segment} other {Grow to # segments}}", { count }),
  survive: (count) =>
    t("{count, plural, one {Stay alive for # second} other {Stay alive for # seconds}}", { count }),
  lead: (count) => t("{count, plural, one {Win by # point} other {Win by # points}}", { count }),
  claim: (count) => t("{count, plural, one {Claim # cell at once} other {Claim # cells at once}}", { count }),
  haul: (count) => t("Bring home {count} in one trip", { count }),
};

export function describeGoal(goal: Goal, { rival, company }: Stage): string {
  if ("count" in goal) return COUNTED_GOALS[goal.kind](goal.count);
  if (goal.kind === "flawless") return t("Win without a crash");
  return company ? t("Beat every rival") : t("Beat {rival}", { rival: rival.name });
}

export const describeStars = (earned: number, total: number): string =>
  t("{total, plural, one {{earned} of # star} other {{earned} of # stars}}", { earned, total });
