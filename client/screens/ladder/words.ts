// What the ladder says about each stage and each goal.
import type { Temperament } from "../../../shared/bots/characters.ts";
import type { CountedGoal, Goal } from "../../../shared/ladder/goals.ts";
import type { Stage, StageId } from "../../../shared/ladder/stages.ts";
import type { BotLevel } from "../../../shared/rules/setting-values.ts";

interface StageWords {
  title: string;
  /** How the stage is won, and what to learn from it. */
  lesson: string;
}

export const STAGE_WORDS: Record<StageId, StageWords> = {
  fruit: {
    title: "First bites",
    lesson: "Eat more fruit than Slinky in a minute. Before a crash you get a moment to turn away.",
  },
  edges: {
    title: "Round the back",
    lesson:
      "Leave by an open edge, and you come back on the far side. That is often the short way to a fruit.",
  },
  obstacles: {
    title: "The orchard",
    lesson: "A crash costs you time while Nibbles eats on. Look past the fruit, and plan your way out.",
  },
  portals: {
    title: "Over the river",
    lesson:
      "Go in at a portal, and you come out at its twin, heading the same way. Beat Ziti to the far bank.",
  },
  boost: {
    title: "The racetrack",
    lesson:
      "Hold the boost to go twice as fast. A short burst after each fruit is free, but holding on costs points.",
  },
  "cut-offs": {
    title: "Cut them off",
    lesson:
      "A rival that runs into you is worth five fruit. Draw level, boost ahead, and turn across its nose.",
  },
  pickups: {
    title: "The funfair",
    lesson: "Pickups lie about for a few seconds only. A magnet or a golden fruit can turn the race.",
  },
  walls: {
    title: "The squeeze",
    lesson:
      "The walls close in, and the last snake alive takes the round. Get to the middle first. Win two rounds.",
  },
  remains: {
    title: "Leftovers",
    lesson:
      "A snake that crashes turns into fruit. Be first to the heap, and do not become one. The best score wins.",
  },
  trails: {
    title: "Fenced in",
    lesson: "Trails never shrink here. Fence off more room than you leave to Zigzag. Win two rounds.",
  },
  "head-on": {
    title: "Nose to nose",
    lesson:
      "When two heads meet, the longer snake lives. Eat first, and then pick the fight. Win two rounds.",
  },
  frenzy: {
    title: "All at once",
    lesson: "Boosts, portals, pickups and a crowd. Use all that you have learnt to get the best score.",
  },
  space: {
    title: "Every cell counts",
    lesson: "Knot thinks ahead. Once you are walled apart, hug the walls and waste no cell. Win two rounds.",
  },
  hunger: {
    title: "The empty cellar",
    lesson: "A snake that does not eat starves. Keep yourself between Hula and the fruit. Win two rounds.",
  },
  champion: {
    title: "The champion",
    lesson:
      "Helix sees every trap coming. Stay longer, keep the middle, and leave it no good move. Win two rounds.",
  },
};

export const TEMPERAMENT_WORDS: Record<Temperament, string> = {
  forager: "Cares for nothing but fruit.",
  hunter: "Stays close, and tries to cut you off.",
  "wall-hugger": "Keeps to the edge.",
};

export const LEVEL_WORDS: Record<BotLevel, string> = {
  easy: "Often daydreams.",
  medium: "Makes few mistakes.",
  hard: "Thinks a move or two ahead.",
  expert: "Thinks far ahead.",
};

const COUNTED_GOALS: Record<CountedGoal["kind"], (count: number) => string> = {
  fruit: (count) => `Eat ${count} fruit`,
  edges: (count) => `Cross an edge ${count} times`,
  portals: (count) => `Go through ${count} portals`,
  boost: (count) => `Boost for ${count} moves`,
  "cut-offs": (count) => `Cut off ${count} rivals`,
  pickups: (count) => `Take ${count} pickups`,
  length: (count) => `Grow to ${count} segments`,
  survive: (count) => `Stay alive for ${count} seconds`,
  lead: (count) => `Win by ${count} points`,
};

export function describeGoal(goal: Goal, { rival, company }: Stage): string {
  if ("count" in goal) return COUNTED_GOALS[goal.kind](goal.count);
  if (goal.kind === "flawless") return "Win without a crash";
  return company ? "Beat every rival" : `Beat ${rival.name}`;
}
