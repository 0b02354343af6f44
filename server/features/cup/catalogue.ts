// The games that a cup picks from. Their boards are for three snakes, and grow with the crowd.
import type { CupGame } from "../../../shared/features/cup/cup.ts";
import { FRENZY_MAP, MAPS } from "../../../shared/rules/maps.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";

/** A game, and how it differs from its preset. */
export interface Recipe extends CupGame {
  settings: Partial<Settings>;
}

interface Entry extends Recipe {
  /** The fewest and the most people that it suits. */
  people?: [fewest: number, most: number];
}

export function plainRecipe(preset: PresetId, settings: Partial<Settings> = {}): Recipe {
  return { title: PRESETS[preset].name, summary: PRESETS[preset].summary, preset, settings };
}

const twist = (title: string, summary: string, preset: PresetId, settings: Partial<Settings>): Recipe => {
  return { title, summary, preset, settings };
};

const SMALL = { width: 26, height: 19 };
const RACE = { ...SMALL, foodCount: 4 };
const SIEGE = { width: 24, height: 18, foodCount: 3, startLength: 6, wallsCloseAfterMs: 8000 };

/** Every cup opens with the first. */
export const CATALOGUE: readonly Entry[] = [
  plainRecipe("frenzy"),
  plainRecipe("arena", RACE),
  plainRecipe("survival", SIEGE),
  plainRecipe("blockade", SMALL),
  { ...plainRecipe("teams", RACE), people: [4, 32] },
  plainRecipe("turf"),
  plainRecipe("nests", { bots: 3 }),
  twist(
    msg("Gold rush"),
    msg("Golden fruit is worth the most, and soon gone. Boost to get there first."),
    "arena",
    {
      ...SMALL,
      foodCount: 2,
      boost: true,
      startLength: 6,
      pickups: ["golden"],
    },
  ),
  twist(
    msg("Hunt"),
    msg("Long snakes and little fruit. Each rival who crashes into you is worth 100."),
    "frenzy",
    {
      foodCount: 1,
      startLength: 14,
      killPoints: 100,
      pickups: ["shield", "slow"],
    },
  ),
  twist(
    msg("Light trails"),
    msg("Trails never shrink. Boost, and use the portals, to wall the others in."),
    "blockade",
    {
      ...SMALL,
      map: FRENZY_MAP,
      boost: true,
    },
  ),
  twist(
    msg("Ghost town"),
    msg("The walls close in. Grab a ghost or a shield to get out of a corner."),
    "survival",
    {
      ...SIEGE,
      pickups: ["ghost", "shield"],
    },
  ),
  twist(
    msg("No walls"),
    msg("Leave by one edge and return by the other. The best score wins."),
    "wraparound",
    {
      ...RACE,
      lives: null,
      speedUp: "none",
      tickMs: 120,
      waitForKey: false,
      showLevel: false,
      remains: true,
      bots: 3,
    },
  ),
  {
    ...twist(msg("Team frenzy"), msg("Two teams, with boosts and pickups. The best total wins."), "frenzy", {
      teams: 2,
    }),
    people: [4, 32],
  },
  {
    ...twist(
      msg("Close quarters"),
      msg("A tiny pit, where the longer snake wins a head-on. Be the last alive."),
      "duel",
      {
        map: MAPS.Courtyard,
        tickMs: 160,
        hunger: 60,
        bots: 2,
      },
    ),
    people: [1, 8],
  },
];

export const FINAL: Recipe = twist(
  msg("The final"),
  msg("The top two, one on one. The longer snake wins a head-on, and two rounds win the cup."),
  "duel",
  {
    bots: 0,
    tickMs: 190,
    wallsCloseAfterMs: 15_000,
    wallsCloseEveryMs: 4000,
    roundMs: 32_000,
    roundsToWin: 2,
    maxRounds: 3,
  },
);
