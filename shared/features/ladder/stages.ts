// The ladder's stages: the climb to the champion, easiest first, and then two that branch off it.
// Ids are stored, so a released one never changes. See docs/ladder.md.
import type { Look } from "../../protocol/constants.ts";
import type { PresetId } from "../../rules/presets.ts";
import type { BotLevel } from "../../rules/setting-values.ts";
import type { Settings } from "../../rules/settings.ts";
import type { Goal } from "./goals.ts";
import { STAGE_MAPS } from "./maps.ts";

interface Rival extends Look {
  /** One of the computer snakes' characters, which brings its temperament. */
  name: string;
  level: BotLevel;
  /** Whether it moves at the gentler pace of a helping hand. */
  slow?: boolean;
}

interface StagePlan {
  rival: Rival;
  /** Further computer snakes, of the rival's level. */
  company?: string[];
  /** The id of the stage that opens it, if that is not the one before it. */
  opensAfter?: string;
  preset: PresetId;
  /** On top of the preset's. */
  rules: Partial<Settings>;
  /** One for each star: a win, the stage's lesson, and a harder win. */
  goals: [Goal, Goal, Goal];
}

const WIN = { kind: "win" } as const;
const FLAWLESS = { kind: "flawless" } as const;

const RACE = { roundMs: 60_000, foodCount: 3 };
const BEST_OF_THREE = { roundMs: 40_000, roundsToWin: 2, maxRounds: 3 };
const ONE_ON_ONE = { roundMs: 90_000, growsWithPlayers: false, tickMs: 150, graceTicks: 1 };
const CLOSING = { ...BEST_OF_THREE, foodCount: 3, wallsCloseAfterMs: 8000, wallsCloseEveryMs: 4000 };

const PLANS = {
  fruit: {
    rival: { name: "Slinky", level: "easy", slow: true, colour: "green", pattern: "dots" },
    preset: "arena",
    rules: { ...RACE, map: STAGE_MAPS.meadow, tickMs: 200, graceTicks: 5 },
    goals: [WIN, { kind: "fruit", count: 10 }, FLAWLESS],
  },
  edges: {
    rival: { name: "Ribbon", level: "easy", slow: true, colour: "pink", pattern: "bands" },
    preset: "arena",
    rules: { ...RACE, map: STAGE_MAPS.windows, edges: "wrap", tickMs: 180, graceTicks: 3 },
    goals: [WIN, { kind: "edges", count: 8 }, { kind: "lead", count: 100 }],
  },
  obstacles: {
    rival: { name: "Nibbles", level: "easy", slow: true, colour: "yellow", pattern: "plain" },
    preset: "arena",
    rules: { ...RACE, map: STAGE_MAPS.orchard, tickMs: 170, graceTicks: 2 },
    goals: [WIN, { kind: "survive", count: 30 }, FLAWLESS],
  },
  portals: {
    rival: { name: "Ziti", level: "easy", colour: "sky", pattern: "dashes" },
    preset: "arena",
    rules: { ...RACE, map: STAGE_MAPS.river, tickMs: 160, graceTicks: 1 },
    goals: [WIN, { kind: "portals", count: 4 }, FLAWLESS],
  },
  boost: {
    rival: { name: "Tangle", level: "easy", colour: "red", pattern: "spine" },
    preset: "arena",
    rules: {
      ...RACE,
      map: STAGE_MAPS.track,
      boost: true,
      startLength: 6,
      tickMs: 160,
      graceTicks: 1,
    },
    goals: [WIN, { kind: "boost", count: 40 }, { kind: "lead", count: 80 }],
  },
  "cut-offs": {
    rival: { name: "Fang", level: "easy", colour: "silver", pattern: "stripes" },
    company: ["Rattles"],
    preset: "arena",
    rules: { ...RACE, map: STAGE_MAPS.alleys, boost: true, killPoints: 50, startLength: 8, tickMs: 150 },
    goals: [WIN, { kind: "cut-offs", count: 2 }, { kind: "lead", count: 100 }],
  },
  pickups: {
    rival: { name: "Udon", level: "easy", colour: "yellow", pattern: "stripes" },
    preset: "arena",
    rules: { ...RACE, map: STAGE_MAPS.fair, pickups: ["ghost", "shield", "magnet", "golden"], tickMs: 150 },
    goals: [WIN, { kind: "pickups", count: 4 }, { kind: "lead", count: 100 }],
  },
  walls: {
    rival: { name: "Bramble", level: "easy", colour: "green", pattern: "spine" },
    preset: "survival",
    rules: { ...CLOSING, map: STAGE_MAPS.pit, tickMs: 150, graceTicks: 2 },
    goals: [WIN, { kind: "survive", count: 22 }, FLAWLESS],
  },
  remains: {
    rival: { name: "Fusilli", level: "medium", colour: "pink", pattern: "dots" },
    preset: "arena",
    rules: { ...RACE, map: STAGE_MAPS.market, startLength: 10, tickMs: 140, graceTicks: 2 },
    goals: [WIN, { kind: "length", count: 25 }, { kind: "lead", count: 80 }],
  },
  trails: {
    rival: { name: "Zigzag", level: "medium", colour: "blue", pattern: "dashes" },
    preset: "blockade",
    rules: { ...BEST_OF_THREE, map: STAGE_MAPS.yard, tickMs: 150, graceTicks: 2 },
    goals: [WIN, { kind: "survive", count: 15 }, FLAWLESS],
  },
  "head-on": {
    rival: { name: "Licorice", level: "medium", colour: "silver", pattern: "bands" },
    preset: "duel",
    rules: { ...BEST_OF_THREE, map: STAGE_MAPS.ring, hunger: null, tickMs: 180, graceTicks: 2 },
    goals: [WIN, { kind: "length", count: 14 }, FLAWLESS],
  },
  frenzy: {
    rival: { name: "Swoosh", level: "medium", colour: "sky", pattern: "stripes" },
    company: ["Curly", "Loopy"],
    preset: "frenzy",
    rules: { map: STAGE_MAPS.crossing, growsWithPlayers: false, roundMs: 75_000 },
    goals: [WIN, { kind: "pickups", count: 5 }, { kind: "lead", count: 100 }],
  },
  space: {
    rival: { name: "Knot", level: "hard", colour: "red", pattern: "bands" },
    preset: "blockade",
    rules: { ...BEST_OF_THREE, map: STAGE_MAPS.maze, tickMs: 150, graceTicks: 1 },
    goals: [WIN, { kind: "survive", count: 15 }, FLAWLESS],
  },
  hunger: {
    rival: { name: "Hula", level: "hard", colour: "blue", pattern: "dots" },
    preset: "duel",
    rules: { ...BEST_OF_THREE, map: STAGE_MAPS.cellar, hunger: 50, tickMs: 180 },
    goals: [WIN, { kind: "survive", count: 30 }, FLAWLESS],
  },
  champion: {
    rival: { name: "Helix", level: "expert", colour: "silver", pattern: "spine" },
    preset: "duel",
    rules: { ...BEST_OF_THREE, map: STAGE_MAPS.summit },
    goals: [WIN, { kind: "length", count: 12 }, FLAWLESS],
  },
  turf: {
    rival: { name: "Lasso", level: "medium", colour: "green", pattern: "stripes" },
    opensAfter: "walls",
    preset: "turf",
    rules: { ...ONE_ON_ONE, map: STAGE_MAPS.commons },
    goals: [WIN, { kind: "claim", count: 80 }, { kind: "lead", count: 100 }],
  },
  nests: {
    rival: { name: "Pretzel", level: "medium", colour: "yellow", pattern: "bands" },
    opensAfter: "walls",
    preset: "nests",
    rules: { ...ONE_ON_ONE, map: STAGE_MAPS.hedges },
    goals: [WIN, { kind: "haul", count: 10 }, { kind: "lead", count: 15 }],
  },
} satisfies Record<string, StagePlan>;

export type StageId = keyof typeof PLANS;

export interface Stage extends StagePlan {
  id: StageId;
  /** From 1. */
  number: number;
}

export const STAGES: readonly Stage[] = Object.entries(PLANS).map(([id, plan], index) => {
  return { ...plan, id: id as StageId, number: index + 1 };
});

export const findStage = (id: string | undefined): Stage | undefined =>
  STAGES.find((stage) => stage.id === id);

/** The stage that must be passed before this one opens. */
export const openerOf = ({ number, opensAfter }: Stage): Stage | undefined =>
  findStage(opensAfter) ?? STAGES[number - 2];

export const stageAfter = ({ number }: Stage): Stage | undefined => STAGES[number];

/** What a room that plays a stage says of it. */
export interface StageChallenge {
  kind: "stage";
  stage: string;
  rivalLook: Look;
}
