import { MODE_IDS, MODES, type ModeId } from "../games/index.ts";
import type { Mode } from "../games/mode.ts";
import { msg } from "../words.ts";
import { FRENZY_MAP, MAPS } from "./maps.ts";
import { MENDED, PICKUPS } from "./setting-values.ts";
import type { Settings } from "./settings.ts";

export interface Preset {
  name: string;
  /** The game in one line. */
  summary: string;
  settings: Settings;
}

const ARENA: Settings = {
  width: 40,
  height: 30,
  edges: "solid",
  wallRing: false,
  map: null,
  wallsCloseAfterMs: null,
  wallsCloseEveryMs: 4000,
  growsWithPlayers: false,
  tickMs: 120,
  speedUp: "none",
  boost: false,
  startLength: 3,
  startShape: "laid-out",
  startPlace: "centre",
  startHeading: "right",
  waitForKey: false,
  maxLength: null,
  trails: false,
  graceTicks: 0,
  headOn: "both-die",
  hunger: null,
  lives: null,
  extraLifeEvery: null,
  respawnMs: 1500,
  spawnShieldMs: 0,
  foodCount: 8,
  fruitSeed: null,
  remains: true,
  pickups: [],
  scoring: "flat",
  killPoints: 0,
  showLevel: false,
  maxPlayers: 8,
  bots: 3,
  botLevel: "medium",
  characters: [],
  botsRespawn: false,
  botsJoinAtScore: 0,
  teams: null,
  evenTeams: true,
  lateJoin: "at-once",
  autoStart: true,
  helpingHands: [],
  waves: false,
  turf: false,
  nests: false,
  winBy: "score",
  roundMs: 180_000,
  roundsToWin: 1,
  maxRounds: null,
  ...MENDED,
};

const ONE_LIFE: Settings = { ...ARENA, lives: 1, lateJoin: "next-round", autoStart: false, roundMs: null };
const LAST_ALIVE: Settings = { ...ONE_LIFE, winBy: "last-alive", roundsToWin: 3 };
const CLASSIC: Settings = { ...ONE_LIFE, tickMs: 100, foodCount: 1, remains: false, maxPlayers: 4, bots: 0 };

function presetOf({ name, summary, setting, settings }: Mode): Preset {
  return { name, summary, settings: { ...ARENA, ...settings, [setting]: true } };
}

export const PRESETS = {
  arena: {
    name: msg("Arena"),
    summary: msg("Eat, crash, come back. The best score wins."),
    settings: ARENA,
  },
  survival: {
    name: msg("Survival"),
    summary: msg("Outlast the rest while the walls close in."),
    settings: {
      ...LAST_ALIVE,
      width: 32,
      height: 24,
      startLength: 8,
      foodCount: 6,
      wallsCloseAfterMs: 12_000,
      wallsCloseEveryMs: 3500,
    },
  },
  teams: {
    name: msg("Teams"),
    summary: msg("Two teams share their scores. The best total wins."),
    settings: { ...ARENA, teams: 2, bots: 5, foodCount: 10, roundMs: 120_000, autoStart: false },
  },
  blockade: {
    name: msg("Blockade"),
    summary: msg("No food, and trails never shrink. Wall the others in."),
    settings: { ...LAST_ALIVE, trails: true, foodCount: 0, remains: false, startLength: 2 },
  },
  duel: {
    name: msg("Duel"),
    summary: msg("One on one in a tiny pit. Eat or starve; the longer snake wins a head-on."),
    settings: {
      ...LAST_ALIVE,
      width: 11,
      height: 11,
      tickMs: 220,
      startShape: "unrolling",
      hunger: 100,
      headOn: "longer-wins",
      foodCount: 2,
      remains: false,
      maxPlayers: 2,
      bots: 1,
      roundsToWin: 2,
    },
  },
  classic: {
    name: msg("Classic"),
    summary: msg("One life, one fruit, solid walls."),
    settings: {
      ...CLASSIC,
      width: 80,
      height: 20,
      startLength: 1,
      startShape: "unrolling",
      waitForKey: true,
    },
  },
  arcade: {
    name: msg("Arcade"),
    summary: msg("Three lives and an enemy snake. Longer scores more, and it keeps getting faster."),
    settings: {
      ...CLASSIC,
      width: 80,
      height: 23,
      map: MAPS["Short walls"],
      startLength: 8,
      maxLength: 100,
      scoring: "by-length",
      speedUp: "percent",
      lives: 3,
      extraLifeEvery: 2000,
      bots: 1,
      botsRespawn: true,
    },
  },
  wraparound: {
    name: msg("Wraparound"),
    summary: msg("Leave by one edge, return by the other, with a moment's grace before a crash."),
    settings: {
      ...CLASSIC,
      width: 30,
      height: 20,
      edges: "wrap",
      startLength: 5,
      startShape: "unrolling",
      startPlace: "random",
      waitForKey: true,
      speedUp: "by-length",
      graceTicks: 2,
      showLevel: true,
    },
  },
  garden: {
    name: msg("Garden"),
    summary: msg("A slow stroll inside a wall. Good for a first game."),
    settings: {
      ...CLASSIC,
      width: 75,
      height: 23,
      wallRing: true,
      tickMs: 500,
      startLength: 4,
      startHeading: "up",
    },
  },
  frenzy: {
    name: msg("Frenzy"),
    summary: msg("Boost, grab pickups, dive through portals and cut your friends off."),
    settings: {
      ...ARENA,
      width: 26,
      height: 19,
      map: FRENZY_MAP,
      growsWithPlayers: true,
      tickMs: 130,
      boost: true,
      startLength: 6,
      spawnShieldMs: 4000,
      foodCount: 5,
      pickups: [...PICKUPS],
      killPoints: 50,
      maxPlayers: 32,
      bots: 5,
      roundMs: 120_000,
    },
  },
  ...(Object.fromEntries(MODE_IDS.map((id) => [id, presetOf(MODES[id])])) as Record<ModeId, Preset>),
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];
export const DEFAULT_PRESET: PresetId = "arena";
