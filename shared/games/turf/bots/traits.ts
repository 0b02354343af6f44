// What sets one computer snake apart from another in Turf.
import type { Style, Temperament } from "../../../bots/model/styles.ts";
import { inFinale } from "../../../rules/outcome.ts";
import type { BotLevel } from "../../../rules/setting-values.ts";
import { areFoes, type Game, type Snake } from "../../../rules/state.ts";

export interface Traits {
  /** How many new loops it thinks of in a move. */
  ideas: number;
  /** The lengths of trail that it plans for. */
  shortestTrail: number;
  longestTrail: number;
  /** How much it dislikes a loop that a foe could reach before it is closed. */
  wariness: number;
  /** It runs home rather than have fewer moves than this to spare. Below 0, it hopes that foes are slow. */
  margin: number;
  /** The chance, each move, that it carries on without a look at anyone else. */
  daydreaming: number;
  /** The chance, each move, that it stays at home rather than think of a loop. */
  dawdling: number;
  /** How far it goes to cut a trail. */
  huntingRange: number;
  /** It hunts a trail whose owner could get home with this many moves to spare. */
  optimism: number;
  /** How much it adds to both of those against a foe who is on its land. */
  guarding: number;
  /** What a cell of the leading foe's is worth on top of a free one. Any other foe's gets half of that. */
  envy: number;
}

const HARD: Traits = {
  ideas: 5,
  shortestTrail: 0,
  longestTrail: 34,
  wariness: 0.05,
  margin: 0,
  daydreaming: 0.15,
  dawdling: 0,
  huntingRange: 10,
  optimism: 1,
  guarding: 8,
  envy: 0.8,
};

export const LEVEL_TRAITS: Record<BotLevel, Traits> = {
  easy: {
    ...HARD,
    ideas: 1,
    longestTrail: 12,
    wariness: 0,
    margin: -3,
    daydreaming: 0.7,
    dawdling: 0.8,
    huntingRange: 2,
    optimism: 0,
    guarding: 0,
    envy: 0,
  },
  medium: {
    ...HARD,
    ideas: 2,
    longestTrail: 24,
    wariness: 0.03,
    daydreaming: 0.35,
    huntingRange: 7,
    guarding: 5,
    envy: 0.4,
  },
  hard: HARD,
  expert: { ...HARD, ideas: 16, longestTrail: 64, daydreaming: 0, huntingRange: 14 },
};

/** For a stand-in, and for an adaptive snake that has land enough: a small, safe loop now and then, on free floor. */
const MODEST: Traits = {
  ...LEVEL_TRAITS.easy,
  longestTrail: 6,
  wariness: 0.2,
  margin: 2,
  daydreaming: 0,
  huntingRange: 0,
  envy: -1,
};

function tempered(traits: Traits, temperament: Temperament | undefined): Traits {
  const { longestTrail, wariness, huntingRange, optimism, envy } = traits;
  switch (temperament) {
    case "forager":
      return {
        ...traits,
        longestTrail: longestTrail * 1.25,
        wariness: wariness / 2,
        huntingRange: huntingRange / 2,
      };
    case "hunter":
      return { ...traits, huntingRange: huntingRange * 1.5, optimism: optimism + 2 };
    case "wall-hugger":
      return { ...traits, wariness: wariness * 1.5, envy: envy / 2 };
    default:
      return traits;
  }
}

/** The score that wins the match: the snake's own, or its team's. */
export const standingOf = ({ teams }: Game, { team, score }: Snake): number =>
  team === null ? score : (teams[team]?.score ?? 0);

/** In the finale a leader guards its lead, and everyone else has little to lose. */
function forFinale(traits: Traits, game: Game, snake: Snake): Traits {
  const standing = standingOf(game, snake);
  const isBehind = game.snakes.some((other) => areFoes(snake, other) && standingOf(game, other) > standing);
  const { wariness, margin, huntingRange, optimism } = traits;
  return isBehind
    ? { ...traits, wariness: wariness / 2, huntingRange: huntingRange * 1.5, optimism: optimism + 2 }
    : { ...traits, wariness: wariness * 1.5, margin: margin + 1 };
}

export function traitsOf(game: Game, snake: Snake, style: Style): Traits {
  if (style.isStandIn || style.appetite === 0) return MODEST;
  const traits = tempered(LEVEL_TRAITS[style.level], style.temperament);
  return inFinale(game.settings, game.elapsedMs) ? forFinale(traits, game, snake) : traits;
}
